#include "ui/place/threat_overlay.h"

#include "core/study/shape_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/kit/card.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QLabel>

namespace wuzi {

ThreatOverlay::ThreatOverlay(BoardPlace& owner) : BoardFeature(owner)
{
    bind(Command::MarkThreats, {.isPossible = [this] { return place().allowsHelp(); }});
    connect(&shell(), &Shell::settingChanged, this, [this](Command setting, bool isOn) {
        if (setting != Command::MarkThreats)
            return;
        showThreats();
        if (place().isInFront())
            place().say(isOn ? tr("Open threes and fours are now marked.")
                             : tr("Threes and fours are no longer marked."));
    });
    connect(&owner, &BoardPlace::changed, this, &ThreatOverlay::showThreats);
}

void ThreatOverlay::showThreats()
{
    const Position& position = model().position();
    const std::optional<LineShape> urgent = urgentShape();
    BoardMarks marks;
    for (const Stone colour : {Stone::Black, Stone::White}) {
        const bool isWarning = urgent && urgent->colour == colour;
        const bool isChance = colour == position.toMove();
        if (!(shell().isOn(Command::MarkThreats) || isWarning) || position.outcome().isOver() ||
            !place().allowsHelp())
            continue;
        for (const LineShape& threat : standingThreats(position, colour)) {
            const bool isFour = threat.kind != LineShape::Kind::OpenThree;
            marks << BoardMark::outline(threat.stones);
            marks.last().isAccented = isFour || isWarning;
            marks.last().isChance = isChance;
            marks.last().description = StudyWording::threat(threat);
            for (const Point point : threat.points) {
                // The cross on a forbidden point must stay in sight.
                if (position.foulAt(point))
                    continue;
                marks << BoardMark{.point = point,
                                   .shape = isFour ? BoardMark::Shape::Text : BoardMark::Shape::Dot,
                                   .text = isFour ? "5" : "",
                                   .stone = colour,
                                   .isAccented = isFour,
                                   .description =
                                       (isFour ? tr("%1 makes five here") : tr("%1 makes an open four here"))
                                           .arg(Wording::colour(colour)),
                                   .isChance = isChance};
            }
        }
    }
    board().setMarks(this, marks);
    showWarning(urgent);
    if (!marks.isEmpty())
        place().noteHelp();
}

std::optional<LineShape> ThreatOverlay::urgentShape() const
{
    const Position& position = model().position();
    if (place().warnedColour() != position.toMove() || model().outcome().isOver())
        return std::nullopt;
    const LineShapes own = threatsOf(position, position.toMove());
    const LineShapes theirs = threatsOf(position, opponent(position.toMove()));
    const auto hasFour = [](const LineShapes& shapes) {
        return !shapes.empty() && shapes.front().kind >= LineShape::Kind::Four;
    };
    if (hasFour(own) || (!own.empty() && !theirs.empty() && !hasFour(theirs)))
        return own.front();
    return theirs.empty() ? std::nullopt : std::optional(theirs.front());
}

void ThreatOverlay::showWarning(const std::optional<LineShape>& shape)
{
    if (!m_card && !shape)
        return;
    if (!m_card) {
        m_card = new Card(side().widget());
        m_warning = plainLabel(m_card);
        m_warning->setObjectName("warning");
        m_card->column().addWidget(m_warning);
        side().addCard(m_card);
    }
    m_card->setVisible(shape.has_value());
    if (!shape)
        return;
    const bool isOwn = shape->colour == model().position().toMove();
    m_card->setTone(isOwn ? Card::Tone::Good : Card::Tone::Bad);
    const bool isTrap =
        shape->kind == LineShape::Kind::Four && model().position().foulAt(shape->points.front());
    if (!isOwn)
        m_warning->setText(StudyWording::sentences(
            tr("Watch out! %1 has %2.").arg(Wording::colour(shape->colour), ShapeWording::thing(shape->kind)),
            isTrap ? ShapeWording::whyItWins(Motif::Trap) : QString()));
    else if (shape->kind == LineShape::Kind::OpenThree)
        m_warning->setText(tr("You both have an open three, and you go first. Make an open four!"));
    else
        m_warning->setText(tr("You can make five!"));
}

} // namespace wuzi
