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
    BoardMarks marks;
    for (const Stone colour : {Stone::Black, Stone::White}) {
        const bool isWarning = place().warnedColour() == position.toMove() && colour != position.toMove();
        if (!(shell().isOn(Command::MarkThreats) || isWarning) || position.outcome().isOver() ||
            !place().allowsHelp())
            continue;
        for (const LineShape& threat : standingThreats(position, colour)) {
            const bool isFour = threat.kind != LineShape::Kind::OpenThree;
            marks << BoardMark::outline(threat.stones);
            marks.last().isAccented = isFour;
            marks.last().description = StudyWording::threat(threat);
            for (const Point point : threat.points) {
                marks << BoardMark{.point = point,
                                   .shape = isFour ? BoardMark::Shape::Text : BoardMark::Shape::Dot,
                                   .text = isFour ? "5" : "",
                                   .stone = colour,
                                   .isAccented = isFour,
                                   .description =
                                       (isFour ? tr("%1 makes five here") : tr("%1 makes an open four here"))
                                           .arg(Wording::colour(colour))};
            }
        }
    }
    board().setMarks(this, marks);
    showWarning();
}

void ThreatOverlay::showWarning()
{
    const Position& position = model().position();
    const Stone other = opponent(position.toMove());
    const bool isWarned = place().warnedColour() == position.toMove() && !position.outcome().isOver();
    const LineShapes threats = isWarned ? threatsOf(position, other) : LineShapes();
    if (!m_warning && threats.empty())
        return;
    if (!m_warning) {
        auto* card = new Card(side().widget(), Card::Tone::Bad);
        m_warning = plainLabel(card);
        m_warning->setObjectName("warning");
        card->column().addWidget(m_warning);
        side().addCard(card);
    }
    m_warning->parentWidget()->setVisible(!threats.empty());
    if (!threats.empty())
        m_warning->setText(tr("Watch out! %1 has %2.")
                               .arg(Wording::colour(other), ShapeWording::thing(threats.front().kind)));
}

} // namespace wuzi
