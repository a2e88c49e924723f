#include "ui/play/game_status.h"

#include "core/coach/opponent_wording.h"
#include "core/coach/result_story.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

namespace wuzi {

GameStatus::GameStatus(BoardPlace& owner, PlaySession& session)
    : PlayFeature(owner, session),
      m_commentary(model(), table()),
      m_moves(new MovesPanel(model(), &side())),
      m_unfold(makeButton(Command::ListMoves))
{
    connect(&table(), &Table::changed, this, &GameStatus::showPlayersAndResult);
    connect(&table().clock(), &GameClock::ticked, this, &GameStatus::showPlayers);
    connect(&m_commentary, &Commentary::remark, &owner, &Place::say);
    connect(&m_commentary, &Commentary::objection, &owner, &Place::object);
    connect(&table(), &Table::engineFailed, this, [this](const QString& reason) { m_failure.show(reason); });
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, [this] { m_failure.close(); });
    connect(&session, &PlaySession::credited, this, &GameStatus::showStory);
    connect(&shell(), &Shell::settingChanged, this, &GameStatus::showPlayersAndResult);
    connect(&table(), &Table::drawDeclined, this, [this] {
        m_refusedDraw.show(tr("%1 wants to play on.").arg(table().nameOf(opponent(table().userColour()))));
    });
    connect(&model(), &GameModel::changed, this, [this] { m_refusedDraw.close(); });
    setButtonKind(m_unfold, ButtonKind::Quiet);
    m_moves->addButton(m_unfold);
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
             .isShortOfTime = clock.isLow(colour),
             .face = table().setup().player(colour).face()});
    }
}

void GameStatus::showPlayersAndResult()
{
    const std::optional<PlayerChoice> computer = GamePlan{table().setup()}.computerOpponent();
    m_remark = computer && shell().isOn(Command::Remarks) && !model().isLookingBack()
                   ? OpponentWording::remark(*computer, opponent(loneUser()), model().record(),
                                             model().currentNode())
                   : QString();
    showPlayers();
    showList();
    showStory();
    const Outcome outcome = model().outcome();
    side().setResult(Wording::result(outcome), Wording::ending(outcome), headlineFor(outcome.winner));
}

void GameStatus::showStory()
{
    const GameRecord& game = model().record();
    const std::optional<PlayerChoice> computer = GamePlan{table().setup()}.computerOpponent();
    if (!computer || !model().outcome().isOver())
        return side().banner().setStory({}, {}, {});
    const QString story = StudyWording::sentences(ResultStory::didWell(game, loneUser()),
                                                  ResultStory::earned(session().credit(), *computer));
    if (computer->tenths || !levelBeatenIn(game))
        return side().banner().setStory(story, {}, {});
    const Stars stars = people().starsAgainst(computer->level);
    side().banner().setStory(story, stars.count(), ResultStory::legend(stars));
}

/// A family game has no list of moves, unless that is asked for.
void GameStatus::showList()
{
    const GameSetup& setup = table().setup();
    const bool isCasual = setup.opening == OpeningChoice() && table().userColour() != Stone::None &&
                          setup.black.kind != PlayerChoice::Kind::Engine &&
                          setup.white.kind != PlayerChoice::Kind::Engine;
    const bool isListing = !isCasual || shell().isOn(Command::ListMoves);
    m_unfold->setVisible(isCasual);
    setButtonText(m_unfold, tr("Moves"));
    setButtonIcon(m_unfold, isListing ? Icon::Up : Icon::Down);
    m_moves->setListVisible(isListing);
    side().setListing(isListing || model().isLookingBack() || side().hasSeveralPanels());
}

Stone GameStatus::loneUser() const
{
    return GamePlan{table().setup()}.loneHuman();
}

QString GameStatus::cardName(Stone colour) const
{
    const QString name = table().nameOf(colour);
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
    return tr("%1 wins!").arg(table().nameOf(winner));
}

QString GameStatus::statusOf(Stone colour) const
{
    if (isLookingBackInGame())
        return tr("Looking back");
    // The top level keeps people waiting, and must say that it is at work.
    const bool isSlow = table().isThinking() && table().setup().player(colour).takesTime();
    if (!m_remark.isEmpty() && colour != loneUser() && !isSlow)
        return tr("“%1”", "a remark").arg(m_remark);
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
        return tr("Thinking…");
    if (model().turn() == colour) {
        const Opening& opening = model().opening();
        return opening.isOver() || opening.step().kind == OpeningStep::Kind::Place
                   ? (loneUser() == colour ? tr("Your turn") : tr("To move"))
                   : tr("To choose");
    }
    const PlayerChoice& player = table().setup().player(colour);
    if (player.isComputer())
        return tr("Computer, level %1").arg(player.levelNumber());
    return player.kind == PlayerChoice::Kind::Engine ? tr("Engine") : tr("Waiting");
}

bool GameStatus::hasScore() const
{
    return table().wins(Stone::Black) + table().wins(Stone::White) > 0;
}

} // namespace wuzi
