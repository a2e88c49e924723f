#include "ui/place/board_link.h"

#include "core/text/wording.h"

namespace wuzi {

BoardLink::BoardLink(BoardPlace& owner) : BoardFeature(owner)
{
    connect(&model(), &GameModel::changed, this, &BoardLink::showPosition);
    connect(&model(), &GameModel::gameStarted, this,
            [this] { board().setCursorPoint(model().position().board().centre()); });
    connect(&owner, &BoardPlace::changed, this, &BoardLink::showTurn);
    connect(&model(), &GameModel::moveRefused, this, [this](Refusal refusal, Move move) {
        showFouls(refusal == Refusal::Forbidden ? model().position().foulAt(move.point()) : std::nullopt);
    });

    connect(&board(), &BoardWidget::pointChosen, this, &BoardLink::choose);
    connect(&board(), &BoardWidget::passTyped, this, [this] {
        if (!m_tool)
            place().enter(Move::pass());
    });
    connect(&board(), &BoardWidget::unreadableTyped, this,
            [this](const QString& text) { place().object(Wording::notAPoint(text)); });
    connect(&model(), &GameModel::moveMade, this, [this](Stone /*colour*/, Move move) {
        if (move.isPass())
            return;
        board().animateStone(move.point());
        emit stonePlaced();
    });
    bind(Command::Pass, {[this] { place().enter(Move::pass()); },
                         [this] {
                             return !m_tool && !model().outcome().isOver() && place().awaitsUser() &&
                                    model().opening().isOver() && !model().position().check(Move::pass());
                         }});
    followSetting(Command::FoulLoses, [this](bool loses) {
        model().setFoulPolicy(loses ? GameModel::FoulPolicy::Lose : GameModel::FoulPolicy::Refuse);
    });
    showTurn();
}

void BoardLink::setTool(std::function<void(Point)> tool, Stone ghost)
{
    m_tool = std::move(tool);
    m_toolGhost = ghost;
    showTurn();
}

void BoardLink::choose(Point point)
{
    if (m_intercepts && m_intercepts(point))
        return;
    const NodeId target = m_redirect && !m_tool ? m_redirect(point) : NodeId::None;
    if (target != NodeId::None)
        model().goTo(target);
    else if (!m_tool)
        place().enter(point);
    else if (model().position().board().contains(point))
        m_tool(point);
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
    const Stone toMove = place().awaitsUser() ? model().position().toMove() : Stone::None;
    board().setGhost(m_tool ? m_toolGhost : toMove);
}

} // namespace wuzi
