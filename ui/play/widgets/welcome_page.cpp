#include "ui/play/widgets/welcome_page.h"

#include "ui/kit/widget_style.h"
#include "ui/place/widgets/player_card.h"

namespace wuzi {

WelcomePage::WelcomePage(QWidget* parent) : QScrollArea(parent)
{
    QBoxLayout* column = scrollingColumn(*this);
    auto* turn = new PlayerCard(Stone::Black, widget());
    turn->setContent({.name = tr("Five in a row wins"),
                      .status = tr("Black first. Click a point to start."),
                      .hasTurn = true,
                      .wins = {},
                      .clock = {}});
    column->addWidget(turn);

    const auto add = [&](Way way, Icon icon, const QString& title, const QString& explanation) {
        auto* tile = new Tile(icon, title, explanation,
                              way == Way::Computer ? ButtonKind::Main : ButtonKind::Plain, widget());
        column->addWidget(tile);
        connect(tile, &QPushButton::clicked, this, [this, way] { emit chosen(way); });
        return tile;
    };
    add(Way::Computer, Icon::Computer, tr("Play the computer"), tr("From a snail to a dragon"));
    add(Way::TwoPlayers, Icon::People, tr("Two players"), tr("At this board, with names and a score"));
    add(Way::Friend, Icon::Network, tr("Play a friend"), tr("On another computer"));
    column->addStretch(1);
    m_firstLesson = add(Way::Course, Icon::Cap, tr("New to the game?"), tr("Start with a short lesson"));
    m_nextLesson = add(Way::Course, Icon::Cap, tr("Go on learning"), tr("Your next lesson is waiting"));
    add(Way::OnePuzzle, Icon::Target, tr("Solve a puzzle"), tr("Picked to suit your strength"));
}

void WelcomePage::setLearning(bool isLearning)
{
    m_firstLesson->setVisible(!isLearning);
    m_nextLesson->setVisible(isLearning);
}

} // namespace wuzi
