#include "ui/place/board_place.h"

#include "ui/place/board_link.h"
#include "ui/place/engine_log.h"
#include "ui/place/export_actions.h"
#include "ui/place/game_details.h"
#include "ui/place/hints.h"
#include "ui/place/navigation.h"
#include "ui/place/save_actions.h"
#include "ui/place/threat_overlay.h"

#include <QBoxLayout>
#include <QPushButton>

namespace wuzi {

BoardPlace::BoardPlace(Shell& shell)
    : Place(shell), m_board(new BoardWidget(this)), m_side(new SideColumn(this))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);
    row->addWidget(m_board, 1);
    row->addWidget(m_side);
    connect(m_side, &SideColumn::buttonPressed, this, &BoardPlace::takeFocus);
}

void BoardPlace::addSharedFeatures()
{
    // The order is that of the layers of marks on the board.
    m_boardLink = new BoardLink(*this);
    new ThreatOverlay(*this);
    new Hints(*this);
    new Navigation(*this);
    new GameDetails(*this);
    new SaveActions(*this);
    new ExportActions(*this);
    m_engineLog = new EngineLog(*this);
    connect(&session(), &DocumentSession::changed, &shell(), &Shell::refresh);
}

void BoardPlace::resizeEvent(QResizeEvent* event)
{
    m_side->setSpareWidth(width() - height() - layout()->spacing());
    Place::resizeEvent(event);
}

void BoardFeature::addButton(SideColumn::Row row, Command command, const std::function<bool()>& isShown)
{
    QPushButton* button = side().addButton(row, shell().action(command));
    if (!isShown)
        return;
    button->setVisible(isShown());
    connect(&place(), &BoardPlace::changed, this, [button, isShown] { button->setVisible(isShown()); });
}

} // namespace wuzi
