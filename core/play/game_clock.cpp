#include "core/play/game_clock.h"

#include "core/game/game_info.h"
#include "core/game/game_setup.h"
#include "core/game/opening_record.h"
#include "core/record/formats/sgf_values.h"

namespace wuzi {
namespace {

/// On the node that a game stands at: the milliseconds spent there so far.
constexpr const char* elapsedProperty = "WZE";
constexpr std::chrono::milliseconds tickInterval{100};
/// So much of a turn's time can be lost in a crash.
constexpr std::chrono::seconds storeInterval{5};
constexpr std::chrono::milliseconds lowTime{10'000};

std::chrono::milliseconds timeOn(const GameTree& tree, NodeId node, const char* property)
{
    return std::chrono::milliseconds(std::max(0, tree.value(node, property).toInt()));
}

} // namespace

GameClock::GameClock(GameModel& model, TimeSource now) : m_model(model), m_now(std::move(now))
{
    m_ticker.setInterval(tickInterval);
    connect(&m_ticker, &QTimer::timeout, this, &GameClock::poll);
    connect(&model, &GameModel::gameStarted, this, &GameClock::followNewGame);
    connect(&model, &GameModel::changed, this, &GameClock::followModel);
}

GameClock::~GameClock()
{
    if (isRunning())
        storeElapsed();
}

ClockFace GameClock::face(Stone colour) const
{
    if (m_control.isNone())
        return {};
    if (const Outcome outcome = m_model.outcome(); outcome.ending == Ending::Time && outcome.winner != colour)
        return {};
    return colour == m_turn ? m_control.afterThinking(m_faces.at(colour), elapsed()) : m_faces.at(colour);
}

bool GameClock::isLow(Stone colour) const
{
    const auto left = [this](const ClockFace& face) { return m_control.turnTime(face).limit; };
    return !m_control.isNone() && left(face(colour)) < std::min(lowTime, left(m_control.start()) / 3);
}

bool GameClock::isOutBy(std::chrono::milliseconds allowance) const
{
    return isRunning() &&
           m_control.afterThinking(m_faces.at(m_turn), std::max(elapsed() - allowance, {})).isOut();
}

void GameClock::setPaused(bool isPaused)
{
    if (m_control.isNone() || isPaused == m_isPaused)
        return;
    halt();
    m_isPaused = isPaused;
    if (isPaused)
        storeElapsed();
    runIfDue();
    emit pauseChanged();
}

void GameClock::setHeld(bool isHeld)
{
    m_isHeld = isHeld;
    if (m_control.isNone())
        return;
    const bool wasRunning = isRunning();
    halt();
    if (wasRunning)
        storeElapsed();
    runIfDue();
}

void GameClock::restartTurn()
{
    m_spent.remove(m_node);
    if (isRunning())
        m_runningSince = m_now();
}

void GameClock::setElapsed(std::chrono::milliseconds time)
{
    if (m_control.isNone())
        return;
    halt();
    m_spent[m_node] = std::max(time, {});
    readFaces();
    runIfDue();
    emit ticked();
}

void GameClock::poll()
{
    if (!isRunning())
        return;
    if (elapsed() - m_storedElapsed >= storeInterval)
        storeElapsed();
    emit ticked();
    if (face(m_turn).isOut()) {
        emit flagFell(m_turn);
    } else if (isLow(m_turn) && !m_hasWarned) {
        m_hasWarned = true;
        emit runningLow(m_turn);
    }
}

void GameClock::followNewGame()
{
    halt();
    const GameTree& tree = m_model.record().tree;
    m_control = GameInfo::of(m_model.record()).plan.setup.clock;
    m_node = m_model.currentNode();
    m_spent = {{m_node, timeOn(tree, m_node, elapsedProperty)}};
    const auto hasTime = [&](NodeId node) {
        return !tree.value(node, moveTimeProperty).isEmpty() || !tree.value(node, elapsedProperty).isEmpty();
    };
    m_isPaused = !m_control.isNone() && std::ranges::any_of(tree.pathTo(tree.endOfLine(m_node)), hasTime);
    // Another listener may ask for a face before the model has told of its change.
    if (!m_control.isNone())
        readFaces();
}

void GameClock::followModel()
{
    if (m_control.isNone() || (m_isShared && m_model.isLookingBack() && !m_model.record().result().isOver()))
        return;
    const bool wasRunning = isRunning();
    halt();
    const GameTree& tree = m_model.record().tree;
    if (const NodeId node = m_model.currentNode(); node != m_node) {
        const bool isTurn = tree.move(node) || actAt(m_model.record(), node);
        if (wasRunning && isTurn && tree.parent(node) == m_node &&
            tree.value(node, moveTimeProperty).isEmpty())
            writeTurnTime(node);
        m_node = node;
        m_storedElapsed = {};
        m_hasWarned = false;
    }
    m_turn = m_model.turn();
    readFaces();
    runIfDue();
}

void GameClock::writeTurnTime(NodeId node)
{
    const ClockFace left = m_control.afterTurn(m_control.afterThinking(m_faces.at(m_turn), elapsed()));
    const auto seconds = [](std::chrono::milliseconds time) {
        return QString::number(static_cast<double>(time.count()) / 1000, 'f', 1);
    };
    const bool isBlack = m_turn == Stone::Black;
    Properties times{{moveTimeProperty, {QString::number(elapsed().count())}},
                     {isBlack ? "BL" : "WL", {seconds(left.main.count() > 0 ? left.main : left.period)}}};
    if (left.periods > 0 && left.main.count() == 0)
        times << Property{isBlack ? "OB" : "OW", {QString::number(left.periods)}};
    m_spent.remove(m_node);
    m_model.note(m_node, {{elapsedProperty, {}}});
    m_model.note(node, times);
}

void GameClock::readFaces()
{
    const GameTree& tree = m_model.record().tree;
    const auto [opening, turns] = OpeningHistory::of(m_model.record(), m_node);
    m_faces = {{Stone::Black, m_control.start()}, {Stone::White, m_control.start()}};
    for (auto turn = turns.begin(); turn != turns.end(); ++turn) {
        if (turn->firstColour == Stone::None || tree.value(turn->node, moveTimeProperty).isEmpty())
            continue;
        ClockFace& face = m_faces[beforeSwaps(turn->firstColour, opening)];
        face = m_control.afterThinking(face, timeOn(tree, turn->node, moveTimeProperty));
        // Several stones or offers in a row are one turn.
        const Stone next = turn + 1 == turns.end() ? beforeSwaps(m_turn, opening) : (turn + 1)->firstColour;
        if (next != turn->firstColour)
            face = m_control.afterTurn(face);
    }
}

void GameClock::halt()
{
    m_spent[m_node] = elapsed();
    m_runningSince.reset();
    m_ticker.stop();
}

void GameClock::runIfDue()
{
    const bool isLookingBack = m_isShared ? m_model.record().result().isOver() : m_model.isLookingBack();
    if (m_isPaused || m_isHeld || m_node == NodeId::Root || m_turn == Stone::None || isLookingBack ||
        m_model.outcome().isOver())
        return;
    m_runningSince = m_now();
    m_ticker.start();
}

void GameClock::storeElapsed()
{
    m_storedElapsed = elapsed();
    m_model.note(m_node, {{elapsedProperty, {QString::number(m_storedElapsed.count())}}});
}

std::chrono::milliseconds GameClock::elapsed() const
{
    const auto running = m_runningSince
                             ? std::chrono::floor<std::chrono::milliseconds>(m_now() - *m_runningSince)
                             : std::chrono::milliseconds();
    return m_spent.value(m_node) + running;
}

} // namespace wuzi
