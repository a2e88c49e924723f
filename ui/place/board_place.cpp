#include "ui/place/board_place.h"

#include "ui/place/board_link.h"
#include "ui/place/engine_log.h"
#include "ui/place/game_details.h"
#include "ui/place/hints.h"
#include "ui/place/navigation.h"
#include "ui/place/position_copier.h"
#include "ui/place/save_actions.h"
#include "ui/place/threat_overlay.h"

#include <QBoxLayout>
#include <QPushButton>

namespace wuzi {

BoardPlace::BoardPlace(Shell& shell)
    : Place(shell),
      m_whole(new QVBoxLayout(this)),
      m_page(new BoardPage(this)),
      m_board(new BoardWidget(m_page)),
      m_side(new SideColumn(m_page))
{
    m_whole->setContentsMargins({});
    m_whole->setSpacing(spacingStep / 2);
    m_whole->addWidget(m_page, 1);
    m_page->setBoard(m_board);
    m_page->column().addWidget(m_side, 1);
    connect(m_page, &BoardPage::rearranged, this, [this] { m_side->setUnderBoard(m_page->isNarrow()); });
}

void BoardPlace::addSharedFeatures(const Tabs& tabs)
{
    // The order is that of the layers of marks on the board.
    m_boardLink = new BoardLink(*this);
    new ThreatOverlay(*this);
    new Hints(*this);
    new Navigation(*this);
    new GameDetails(*this);
    new SaveActions(*this, tabs);
    new PositionCopier(*this);
    m_engineLog = new EngineLog(*this);
    connect(m_boardLink, &BoardLink::stonePlaced, this, &Place::stonePlaced);
    connect(this, &BoardPlace::changed, &shell(), &Shell::refresh);
}

Reach BoardFeature::reach() const
{
    const GameInfo info = GameInfo::of(model().record());
    if (!info.start.isValid())
        return Reach::Club;
    return info.plan.setup.opening == OpeningChoice() ? people().reach()
                                                      : people().chosenReach().value_or(Reach::Club);
}

QPushButton* BoardFeature::makeButton(Command command, Icon icon, const std::function<bool()>& isShown)
{
    QPushButton* button = actionButton(shell().action(command), side().widget());
    setButtonIcon(button, icon);
    connect(button, &QPushButton::released, &place(), &Place::takeFocus);
    if (isShown) {
        button->setVisible(isShown());
        connect(&place(), &BoardPlace::changed, this, [button, isShown] { button->setVisible(isShown()); });
    }
    return button;
}

} // namespace wuzi
