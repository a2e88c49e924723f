#include "ui/play/computer_actions.h"

#include <QPushButton>

namespace wuzi {

ComputerActions::ComputerActions(const WindowParts& parts) : Feature(parts), m_adviser(model())
{
    QAction* hint = addAction(menus().game, QT_TR_NOOP("&Hint"), {Qt::Key_F2}, [this] {
        messages().say(tr("Looking for a good move…"));
        m_adviser.requestHint();
    });
    enableWhile(hint, [this] {
        return !model().outcome().isOver() && !table().isThinking() && model().opening().isOver() &&
               !table().isNetworkGameOn();
    });
    side().addButton(SideColumn::Place::Bottom, hint);
    connect(&m_adviser, &Adviser::hintReady, this, &ComputerActions::showHint);
    connect(&model(), &GameModel::changed, this, [this] { board().setMarks(this, {}); });

    QAction* moveNow =
        addAction(menus().game, QT_TR_NOOP("&Move now"), {{"Ctrl+M"}}, [this] { table().moveNow(); });
    enableWhile(moveNow, [this] { return table().canMoveNow(); });
    menus().game->addSeparator();
    // Only the top level keeps anyone waiting; at the others the button would just flicker.
    QPushButton* button = side().addButton(SideColumn::Place::Wide, moveNow);
    button->hide();
    connect(&table(), &Table::changed, this, [this, button] {
        const GameSetup& setup = table().setup();
        const bool isSlow = setup.black.takesTime() || setup.white.takesTime();
        const bool isUseful =
            isSlow ? !model().outcome().isOver() : table().canMoveNow() && !table().isThinking();
        button->setVisible(isUseful && !table().isLookingBackOnEnd());
    });
}

void ComputerActions::showHint(Move move, const QString& sentence)
{
    if (!move.isPass()) {
        board().setMarks(this, {{.point = move.point(),
                                 .shape = BoardMark::Shape::Circle,
                                 .isAccented = true,
                                 .description = tr("hint")}});
        // Enter then plays it.
        board().setCursorPoint(move.point());
    }
    messages().say(sentence);
}

} // namespace wuzi
