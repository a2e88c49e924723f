#include "core/play/table.h"

#include "core/game/opening_record.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"

#include <QScopedValueRollback>
#include <QTimer>

#include <algorithm>

namespace wuzi {
namespace {

constexpr int dealerLevel = 7;

} // namespace

Table::Table(GameModel& model, PlayerFactory makePlayer, GameClock::TimeSource now)
    : m_model(model), m_makePlayer(std::move(makePlayer)), m_clock(model, std::move(now))
{
    connect(&m_clock, &GameClock::pauseChanged, this, &Table::followModel);
    connect(&m_clock, &GameClock::flagFell, this, &Table::takeFlag);
    connect(&model, &GameModel::gameStarted, this, &Table::seatPlayers);
    connect(&model, &GameModel::changed, this, &Table::followModel);
    seatPlayers();
    followModel();
}

bool Table::isThinking() const
{
    return m_asked && isComputersTurn();
}

Stone Table::userColour() const
{
    const Stone first = m_model.turn() == Stone::White ? Stone::White : Stone::Black;
    for (const Stone colour : {first, opponent(first)}) {
        if (setup().player(colour).isHuman())
            return colour;
    }
    return Stone::None;
}

void Table::enter(Move move)
{
    const Opening& opening = m_model.opening();
    if (isLookingBackOnEnd()) {
        emit enteredAfterEnd(move);
    } else if (m_model.isLookingBack() && !isShared()) {
        emit enteredWhileLookingBack(move);
    } else if (!opening.isOver() && opening.step().kind == OpeningStep::Kind::Offer && !move.isPass()) {
        decide({OpeningAct::Kind::Offer, move.point()});
    } else if (m_clock.isPaused() && !isComputersTurn() && m_model.position().check(move)) {
        // A move that will be refused ends no pause.
        play(move);
    } else {
        carryOut([&] { play(move); });
    }
}

void Table::play(Move move)
{
    // If nobody was asked, the game is over, which the model will say.
    if (!m_asked) {
        m_model.play(move);
        return;
    }
    const bool isTaken = playerOnTurn().takeInput(move);
    if (!isTaken)
        emit enteredOutOfTurn();
}

void Table::decide(const OpeningAct& act)
{
    if (m_model.isLookingBack() && !isShared())
        return;
    carryOut([&] {
        if (isThinking())
            emit enteredOutOfTurn();
        else
            m_model.act(act);
    });
}

/// Any input ends a pause. It is dropped if it comes too late, or if it only wakes the computer.
void Table::carryOut(const std::function<void()>& input)
{
    const bool wasOver = m_model.outcome().isOver();
    if (isShared() && !wasOver && (isCutOff() || m_model.isLookingBack())) {
        m_model.goTo(m_model.record().tree.endOfLine(NodeId::Root));
        if (isCutOff())
            emit enteredOutOfTurn();
        return;
    }
    const bool wakesComputer = m_clock.isPaused() && isComputersTurn() && !wasOver;
    m_clock.setPaused(false);
    m_clock.poll();
    if (!wakesComputer && m_model.outcome().isOver() == wasOver)
        input();
}

/// Two computers would play an undone move again at once, and looking through a game must not change it.
bool Table::mustOnlyLook() const
{
    return userColour() == Stone::None || m_model.isLookingBack();
}

bool Table::canUndo() const
{
    if (isShared() && (isCutOff() || m_model.record().result().isOver()))
        return false;
    if (mustOnlyLook() || m_model.outcome() != m_model.position().outcome())
        return m_model.canUndo();
    const GameSetup first = firstSetup();
    return std::ranges::any_of(
        OpeningHistory::of(m_model.record(), m_model.currentNode()).turns, [&](const Turn& turn) {
            return turn.firstColour != Stone::None && first.player(turn.firstColour).isHuman();
        });
}

void Table::undo()
{
    if (!canUndo())
        return;
    if (isShared())
        return emit favourWanted(Favour::Undo);
    if (mustOnlyLook()) {
        m_model.goTo(m_model.record().tree.parent(m_model.currentNode()));
        return;
    }
    {
        const QScopedValueRollback stepping(m_isStepping, true);
        const bool wasLostOnTime = m_model.outcome().ending == Ending::Time;
        m_model.undo();
        // Or the flag would fall again at once.
        if (wasLostOnTime)
            m_clock.restartTurn();
        while (isComputersTurn() && canUndo())
            m_model.undo();
    }
    noteHelp();
    followModel();
}

void Table::redo()
{
    if (mustOnlyLook() || isShared()) {
        m_model.goTo(m_model.nextNode());
        return;
    }
    {
        const QScopedValueRollback stepping(m_isStepping, true);
        m_model.redo();
        while (isComputersTurn() && m_model.canRedo())
            m_model.redo();
    }
    followModel();
}

bool Table::isLookingBackOnEnd() const
{
    return m_model.isLookingBack() && m_model.record().result().isOver();
}

void Table::playOnFromHere()
{
    if (isShared() || isLookingBackOnEnd())
        return;
    m_model.playOnFromHere();
    noteHelp();
}

void Table::noteHelp()
{
    const GameInfo info = GameInfo::of(m_model.record());
    if (!info.hadHelp && info.plan.computerOpponent() && !m_model.record().result().isOver())
        m_model.note(NodeId::Root, {GameInfo::helpProperty()});
}

bool Table::canConcede() const
{
    // A friend who is away might never hear of it.
    return !m_model.outcome().isOver() && !m_model.isLookingBack() && !isCutOff() &&
           userColour() != Stone::None && m_model.position().board().stoneCount() > 0;
}

void Table::resign()
{
    if (canConcede())
        m_model.resign(userColour());
}

void Table::offerDraw()
{
    if (!canConcede())
        return;
    const Stone other = opponent(userColour());
    m_isDrawOffered = !isShared();
    m_seating.player(other).offerDraw({m_request, m_model.position(), other});
}

bool Table::canMoveNow() const
{
    return isComputersTurn() && !m_model.outcome().isOver() && !isLookingBackOnEnd() && !isShared();
}

void Table::moveNow()
{
    if (isThinking()) {
        playerOnTurn().moveNow();
    } else if (canMoveNow() && m_clock.isPaused()) {
        m_clock.setPaused(false);
    } else if (canMoveNow() && m_model.isLookingBack()) {
        playOnFromHere();
    } else if (canMoveNow()) {
        requestMove();
        emit changed();
    }
}

void Table::setWaiting(bool isWaiting)
{
    m_isWaiting = isWaiting;
    m_clock.setHeld(isWaiting);
    // Asking the person anew ends the computer's thinking on their time, or takes it up again.
    if (!isComputersTurn() && !isShared())
        m_asked.reset();
    followModel();
}

bool Table::isCutOff() const
{
    return !isPresent(Stone::Black) || !isPresent(Stone::White);
}

Player* Table::playerWho(bool (Player::*has)() const) const
{
    for (const Stone colour : {Stone::Black, Stone::White}) {
        if (Player& player = m_seating.player(colour); (player.*has)())
            return &player;
    }
    return nullptr;
}

void Table::setLink(Link link)
{
    m_link = link;
    followModel();
}

RemotePlayer* Table::remotePlayer() const
{
    return qobject_cast<RemotePlayer*>(playerWho(&Player::sharesGame));
}

bool Table::isNetworkGameOn() const
{
    return m_link.isActive && isShared() && !m_model.record().result().isOver();
}

bool Table::askForRematch()
{
    if (m_link.isActive)
        emit favourWanted(Favour::Rematch);
    return m_link.isActive;
}

Player& Table::playerOnTurn()
{
    if (m_model.turn() != Stone::None)
        return m_seating.player(m_model.turn());
    if (Player* referee = playerWho(&Player::isReferee))
        return *referee;
    if (!m_dealer)
        m_dealer = engage(PlayerChoice::computer(dealerLevel));
    return *m_dealer;
}

std::unique_ptr<Player> Table::engage(const PlayerChoice& choice)
{
    std::unique_ptr<Player> player =
        choice.isRemote() ? std::make_unique<RemotePlayer>(m_link) : m_makePlayer(choice);
    if (auto* remote = qobject_cast<RemotePlayer*>(player.get()))
        connect(remote, &RemotePlayer::drawOffered, this, [this] { emit favourWanted(Favour::Draw); });
    connect(player.get(), &Player::moveChosen, this, &Table::takeMove);
    connect(player.get(), &Player::actChosen, this, &Table::takeAct);
    connect(player.get(), &Player::forfeited, this, &Table::takeForfeit);
    connect(player.get(), &Player::resigned, this, &Table::takeResignation);
    connect(player.get(), &Player::drawAnswered, this, &Table::takeDrawAnswer);
    connect(player.get(), &Player::logged, this,
            [this, name = choice.engine](const QString& line, bool isSent) {
                emit engineLogged(name, line, isSent);
            });
    connect(player.get(), &Player::beganThinking, this, [this](quint64 number) {
        if (number == m_request)
            m_clock.restartTurn();
    });
    return player;
}

bool Table::isComputersTurn() const
{
    return m_model.turn() == Stone::None || !setup().player(m_model.turn()).isHuman();
}

void Table::seatPlayers()
{
    m_isDrawOffered = false;
    m_asked.reset();
    m_seating.seatPlayers([this](const PlayerChoice& choice) { return engage(choice); });
    m_clock.setShared(isShared());
}

void Table::followModel()
{
    m_seating.followSwaps();
    if (isShared())
        m_clock.setPaused(isCutOff());
    const bool waits =
        isComputersTurn() && (m_model.isLookingBack() || m_clock.isPaused() || isCutOff() || m_isWaiting);
    const bool wantsMove = !m_isStepping && !m_model.outcome().isOver() && !waits;
    // An edit that leaves the position alone, such as a comment, must not restart the computer's thinking.
    if (!wantsMove || m_asked != std::pair(m_model.position(), m_model.opening())) {
        m_asked.reset();
        ++m_request;
        for (const Stone colour : {Stone::Black, Stone::White})
            m_seating.player(colour).cancel();
        if (wantsMove)
            requestMove();
    }
    emit changed();
}

void Table::requestMove()
{
    Q_ASSERT(!m_model.outcome().isOver());
    const Position& position = m_model.position();
    m_asked = {position, m_model.opening()};
    const bool usesBook = m_book.choose && isComputersTurn() && !isShared() && m_model.turn() != Stone::None;
    if (const auto act = usesBook ? m_book.choose(position, m_model.opening()) : std::nullopt) {
        QTimer::singleShot(m_clock.isRunning() ? std::chrono::milliseconds() : m_book.pace, this,
                           [this, act, number = ++m_request] { takeBookMove(number, *act); });
        return;
    }
    PlayerRequest request{++m_request, position, m_model.turn(), m_model.opening(),
                          m_model.record().movesTo(m_model.currentNode())};
    if (!m_clock.control().isNone() && request.colour != Stone::None)
        request.time = m_clock.control().turnTime(m_clock.face(request.colour));
    if (!isComputersTurn() && m_model.opening().isOver() && !m_model.isLookingBack() && !m_isWaiting)
        m_seating.player(opponent(request.colour)).awaitPerson(position);
    playerOnTurn().requestMove(request);
}

void Table::takeBookMove(quint64 number, const OpeningAct& act)
{
    if (number != m_request)
        return;
    const bool isPlayed = m_model.act(act);
    if (isPlayed && act.kind == OpeningAct::Kind::Place)
        emit bookMovePlayed();
}

void Table::takeMove(quint64 number, Move move)
{
    using enum GameModel::FoulPolicy;
    if (number != m_request)
        return;
    // A person is asked again. A program would only repeat itself, so its foul is played and any other fault
    // loses. The two ends of a shared game must judge alike, whatever their settings.
    const bool isProgram = isComputersTurn();
    const GameModel::FoulPolicy policy = isProgram ? Lose : m_model.foulPolicy();
    const auto refusal = m_model.position().check(move);
    const bool isPlayed = m_model.playWith(move, isShared() ? Refuse : policy);
    if (!isPlayed && isProgram) {
        const QString fault =
            refusal ? Wording::refusal(*refusal, move, m_model.position()) : toQString(move);
        takeForfeit(number, Ending::Forfeit, tr("It made an illegal move: %1").arg(fault));
    }
}

void Table::takeAct(quint64 number, const OpeningAct& act)
{
    if (number == m_request)
        m_model.act(act);
}

void Table::takeForfeit(quint64 number, Ending ending, const QString& reason)
{
    if (number != m_request)
        return;
    const QString sentence = Wording::forfeit(nameOf(m_model.turn()), reason);
    m_model.note(NodeId::Root, {{"GC", {sentence}}});
    m_model.declare({ending, opponent(m_model.turn())});
    emit engineFailed(sentence);
}

void Table::takeFlag(Stone colour)
{
    if (playerWho(&Player::isReferee) ||
        (m_seating.player(colour).sharesGame() && !m_clock.isOutBy(m_link.maxDelay)))
        return;
    if (isShared())
        m_model.goTo(m_model.record().tree.endOfLine(NodeId::Root));
    // An engine's player keeps its time, since only it knows when the program was ready, and allows a
    // tolerance.
    if (setup().player(colour).kind != PlayerChoice::Kind::Engine || !m_model.opening().isOver())
        m_model.declare({Ending::Time, opponent(colour)});
}

void Table::takeResignation(quint64 number)
{
    if (number == m_request)
        m_model.resign(m_model.turn());
}

void Table::takeDrawAnswer(quint64 number, bool isAccepted)
{
    m_isDrawOffered = false;
    if (number == m_request && isAccepted)
        m_model.agreeDraw();
    else
        emit drawDeclined();
}

} // namespace wuzi
