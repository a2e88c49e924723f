#include "ui/play/game_status.h"

#include "core/text/wording.h"

namespace wuzi {

GameStatus::GameStatus(PlayPlace& owner) : PlayFeature(owner), m_commentary(model(), table())
{
    connect(&table(), &Table::changed, this, &GameStatus::showPlayersAndResult);
    connect(&table().clock(), &GameClock::ticked, this, &GameStatus::showPlayers);
    connect(&m_commentary, &Commentary::remark, this, &GameStatus::showRemark);
    connect(&m_commentary, &Commentary::objection, &owner, &Place::object);
    connect(&table(), &Table::engineFailed, this, [this](const QString& reason) { m_failure.show(reason); });
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, [this] { m_failure.close(); });
    connect(&model(), &GameModel::changed, this, &GameStatus::showMoves);
}

void GameStatus::updateTexts()
{
    showPlayersAndResult();
    showRemark(m_commentary.situation());
    if (m_moves) {
        m_moves->retranslate();
        side().showPanel(m_moves, tr("Moves"));
    }
}

void GameStatus::showMoves()
{
    if (m_moves || model().record().tree.firstChild(NodeId::Root) == NodeId::None)
        return;
    m_moves = new MovesPanel(model(), &side());
    side().showPanel(m_moves, tr("Moves"));
}

void GameStatus::showRemark(const QString& text)
{
    const bool isFirstMove = model().position().board().stoneCount() == 0 && !model().canRedo() &&
                             !table().isThinking() && model().opening().isOver() && !table().isCutOff();
    place().say(isFirstMove ? tr("%1 Click a point, or use the arrow keys and Enter.").arg(text) : text);
}

void GameStatus::showPlayers()
{
    const GameClock& clock = table().clock();
    for (const Stone colour : {Stone::Black, Stone::White}) {
        side().card(colour).setContent(
            {.name = table().nameOf(colour),
             .status = statusOf(colour),
             .hasTurn = !model().outcome().isOver() && model().turn() == colour,
             .wins = hasScore() ? std::optional(table().wins(colour)) : std::nullopt,
             .clock = clock.control().isNone() ? QString() : clock.face(colour).toString(),
             .isShortOfTime = clock.isLow(colour)});
    }
}

void GameStatus::showPlayersAndResult()
{
    showPlayers();
    const Outcome outcome = model().outcome();
    QStringList details{Wording::ending(outcome)};
    // Players with names change colours between games, so only their cards can give the score.
    if (table().nameOf(Stone::Black) == Wording::colour(Stone::Black))
        details << Wording::score(table().wins(Stone::Black), table().wins(Stone::White));
    if (outcome.winner != Stone::None && table().setup().player(outcome.winner).isHuman() &&
        !table().setup().player(opponent(outcome.winner)).isHuman())
        details.prepend(tr("You win!"));
    details.removeAll(QString());
    side().setResult(Wording::result(outcome), details.join(u'\n'));
}

QString GameStatus::statusOf(Stone colour) const
{
    const Outcome outcome = model().outcome();
    if (outcome.isOver() && outcome.winner == Stone::None)
        return tr("Drew");
    if (outcome.isOver())
        return outcome.winner == colour ? tr("Won") : tr("Lost");
    if (!table().isPresent(colour) && !table().isLookingBackOnEnd())
        return tr("Not connected");
    if (model().turn() == colour && table().isLookingBackOnEnd())
        return tr("Moves next");
    if (model().turn() == colour && table().clock().isPaused())
        return tr("Paused");
    if (model().turn() == colour && table().isThinking())
        return tr("Thinking…");
    if (model().turn() == colour) {
        const Opening& opening = model().opening();
        return opening.isOver() || opening.step().kind == OpeningStep::Kind::Place ? tr("To move")
                                                                                   : tr("To choose");
    }
    const PlayerChoice& player = table().setup().player(colour);
    return player.isHuman() || player.isRemote() ? tr("Waiting") : tr("Computer");
}

bool GameStatus::hasScore() const
{
    return table().wins(Stone::Black) + table().wins(Stone::White) > 0;
}

} // namespace wuzi
