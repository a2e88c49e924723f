#include "ui/place/threat_overlay.h"

#include "core/study/study_wording.h"
#include "core/text/wording.h"

namespace wuzi {

ThreatOverlay::ThreatOverlay(const WindowParts& parts)
    : Feature(parts),
      m_isOn(addSetting(menus().study, QT_TR_NOOP("&Mark threes and fours"), "study/markThreats", false))
{
    m_isOn->setShortcut(Qt::Key_F4);
    connect(m_isOn, &QAction::toggled, this, [this](bool isOn) {
        showThreats();
        messages().say(isOn ? tr("Open threes and fours are marked. F4 turns this off.")
                            : tr("Threes and fours are no longer marked."));
    });
    connect(&table(), &Table::changed, this, &ThreatOverlay::showThreats);
}

void ThreatOverlay::showThreats()
{
    const Position& position = model().position();
    BoardMarks marks;
    for (const Stone colour : {Stone::Black, Stone::White}) {
        if (!m_isOn->isChecked() || position.outcome().isOver() || table().isNetworkGameOn())
            break;
        for (const StandingThreat& threat : standingThreats(position, colour)) {
            const bool isFour = threat.kind != StandingThreat::Kind::OpenThree;
            marks << BoardMark::outline(threat.stones);
            marks.last().isAccented = isFour;
            marks.last().description = StudyWording::threat(threat, colour);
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
}

} // namespace wuzi
