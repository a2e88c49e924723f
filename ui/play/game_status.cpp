#include "ui/play/game_status.h"

#include "core/text/wording.h"

namespace wuzi {

GameStatus::GameStatus(BoardPlace& owner, PlaySession& session)
    : PlayFeature(owner, session), m_commentary(model(), table()), m_moves(new MovesPanel(model(), &side()))
{
    connect(&table(), &Table::changed, this, &GameStatus::showPlayersAndResult);
    connect(&table().clock(), &GameClock::ticked, this, &GameStatus::showPlayers);
    connect(&m_commentary, &Commentary::remark, &owner, &Place::say);
    connect(&m_commentary, &Commentary::objection, &owner, &Place::object);
    connect(&table(), &Table::engineFailed, this, [this](const QString& reason) { m_failure.show(reason); });
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, [this] { m_failure.close(); });
    QPushButton* newGame = makeButton(Command::NewGame, Icon::Plus);
    setButtonKind(newGame, ButtonKind::Quiet);
    m_moves->addButton(newGame);
}

void GameStatus::updateTexts()
{
    showPlayersAndResult();
    place().say(m_commentary.situation());
    m_moves->retranslate();
    side().showPanel(m_moves, tr("Moves"));
}

void GameStatus::showPlayers()
{
    const GameClock& clock = table().clock();
    const Stone firstSeat = table().seatOf(Stone::Black) == Seat::First ? Stone::Black : Stone::White;
    side().setNearColour(loneUser() != Stone::None ? loneUser() : firstSeat);
    for (const Stone colour : {Stone::Black, Stone::White}) {
        side().card(colour).setContent(
            {.name = cardName(colour),
             .status = statusOf(colour),
             .hasTurn = !model().outcome().isOver() && !table().isCutOff() && !isLookingBackInGame() &&
                        model().turn() == colour,
             .wins = hasScore() ? std::optional(table().wins(colour)) : std::nullopt,
             .clock = clock.control().isNone() ? QString() : clock.face(colour).toString(),
             .isShortOfTime = clock.isLow(colour)});
    }
}

void GameStatus::showPlayersAndResult()
{
    showPlayers();
    const Outcome outcome = model().outcome();
    side().setResult(Wording::result(outcome), Wording::ending(outcome), headlineFor(outcome.winner));
}

Stone GameStatus::loneUser() const
{
    return GamePlan{table().setup()}.loneHuman();
}

QString GameStatus::cardName(Stone colour) const
{
    const QString name = table().nameOf(colour);
    const PlayerChoice& player = table().setup().player(colour);
    if (player.level > 0 && loneUser() != Stone::None)
        return player.tenths ? tr("Sparring partner") : Wording::level(player.level);
    return table().isShared() && colour == loneUser() && name != Wording::you() ? tr("%1 (you)").arg(name)
                                                                                : name;
}

/// Empty where the colour says it all.
QString GameStatus::headlineFor(Stone winner) const
{
    if (winner == Stone::None || table().nameOf(winner) == Wording::colour(winner))
        return {};
    if (winner == loneUser())
        return tr("You win!");
    if (table().setup().player(winner).level > 0 && loneUser() != Stone::None)
        return tr("The computer wins");
    return tr("%1 wins!").arg(table().nameOf(winner));
}

QString GameStatus::statusOf(Stone colour) const
{
    if (isLookingBackInGame())
        return tr("Looking back");
    const Outcome outcome = model().outcome();
    if (outcome.isOver() && outcome.winner == Stone::None)
        return tr("Draw");
    if (outcome.isOver())
        return outcome.winner == colour ? tr("Won") : tr("Lost");
    if (!table().isPresent(colour) && !table().isLookingBackOnEnd())
        return tr("Not connected");
    if (table().isCutOff() && !table().isLookingBackOnEnd())
        return tr("Waiting");
    if (model().turn() == colour && table().isLookingBackOnEnd())
        return tr("To move");
    if (model().turn() == colour && table().clock().isPaused())
        return tr("Paused");
    if (model().turn() == colour && table().isThinking())
        return table().setup().player(colour).isRemote() ? tr("Their turn") : tr("Thinking…");
    if (model().turn() == colour) {
        const Opening& opening = model().opening();
        return opening.isOver() || opening.step().kind == OpeningStep::Kind::Place
                   ? (loneUser() == colour ? tr("Your turn") : tr("To move"))
                   : tr("To choose");
    }
    const PlayerChoice& player = table().setup().player(colour);
    if (player.level > 0)
        return tr("Computer, level %1").arg(player.levelNumber());
    return player.kind == PlayerChoice::Kind::Engine ? tr("Engine") : tr("Waiting");
}

bool GameStatus::hasScore() const
{
    return table().wins(Stone::Black) + table().wins(Stone::White) > 0;
}

} // namespace wuzi
