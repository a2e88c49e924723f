#include "ui/place/board_link.h"

#include "core/text/wording.h"

namespace wuzi {

BoardLink::BoardLink(const WindowParts& parts) : Feature(parts)
{
    connect(&model(), &GameModel::changed, this, &BoardLink::showPosition);
    connect(&model(), &GameModel::gameStarted, this,
            [this] { board().setCursorPoint(model().position().board().centre()); });
    connect(&table(), &Table::changed, this, &BoardLink::showTurn);
    connect(&model(), &GameModel::moveRefused, this, [this](Refusal refusal, Move move) {
        showFouls(refusal == Refusal::Forbidden ? model().position().foulAt(move.point()) : std::nullopt);
    });

    connect(&board(), &BoardWidget::pointChosen, this, [this](Point point) {
        if (!m_tool && !(m_filter && m_filter(point)))
            table().enter(point);
        else if (m_tool && model().position().board().contains(point))
            m_tool(point);
    });
    connect(&board(), &BoardWidget::passTyped, this, [this] {
        if (!m_tool)
            table().enter(Move::pass());
    });
    connect(&board(), &BoardWidget::unreadableTyped, this,
            [this](const QString& text) { messages().object(Wording::notAPoint(text)); });
    connect(&messages(), &MessageBar::spoken, &board(), &BoardWidget::announce);
    showTurn();
}

void BoardLink::setTool(std::function<void(Point)> tool, Stone ghost)
{
    m_tool = std::move(tool);
    m_toolGhost = ghost;
    showTurn();
}

void BoardLink::showPosition()
{
    board().setScene(BoardScene::of(model().record(), model().currentNode()));
    showFouls(model().losingFoul());
}

void BoardLink::showFouls(const std::optional<Foul>& explained)
{
    board().setMarks(this, (explained ? BoardMark::explaining(*explained) : BoardMarks()) +
                               BoardMark::forbidden(model().position()));
}

void BoardLink::showTurn()
{
    board().setAcceptsPoints(m_tool || !model().outcome().isOver());
    const Stone toMove =
        table().isThinking() || table().isCutOff() ? Stone::None : model().position().toMove();
    board().setGhost(m_tool ? m_toolGhost : toMove);
}

} // namespace wuzi
