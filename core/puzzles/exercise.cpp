#include "core/puzzles/exercise.h"

#include "core/study/position_key.h"
#include "core/study/threats.h"

namespace wuzi {
namespace {

/// Pointing places no stone, so any point of the board will do for it.
std::optional<Refusal> refusalOfAnswer(const Puzzle& puzzle, Move move)
{
    if (!puzzle.isAnsweredByPointing() || move.isPass())
        return puzzle.position.check(move);
    return puzzle.position.board().contains(move.point()) ? std::nullopt : std::optional(Refusal::OffBoard);
}

} // namespace

template <typename Work, typename Done>
void Exercise::think(const Work& work, const Done& done)
{
    m_thinking.start([=](const TaskRun& run) { return [done, answer = work(run.stop())] { done(answer); }; },
                     [](const std::function<void()>& takeAnswer) { takeAnswer(); });
}

void Exercise::start(const Puzzle& puzzle)
{
    m_hasEnded = false;
    begin(puzzle);
    if (puzzle.goal == Goal::Lacking)
        return enter(State::Idle);
    if (puzzle.goal != Goal::Unstated)
        return;
    think([puzzle](const std::stop_token& stop) { return withGoal(puzzle, judgingNodes, stop); },
          [this](const Puzzle& posed) {
              m_puzzle = m_remaining = posed;
              enter(posed.goal == Goal::Unstated ? State::Idle : State::YourMove);
          });
}

void Exercise::stop()
{
    m_thinking.cancel();
    enter(State::Idle);
}

void Exercise::play(Move move)
{
    if (!resumeTurn())
        return;
    if (const auto refusal = refusalOfAnswer(m_remaining, move)) {
        emit moveRefused(*refusal, move);
        return;
    }
    if (m_puzzle.goal == Goal::ChooseColour && m_remaining.position.board().isVacant(move.point()))
        return;
    if (!move.isPass() && std::ranges::count(m_remaining.found, move.point()) > 0)
        return;
    m_judgement.reset();
    m_hintStep.reset();
    m_state = State::Thinking;
    place(move);
    think([puzzle = m_remaining, move](const std::stop_token& stop) { return judgeMove(puzzle, move, stop); },
          [this](const Judgement& judgement) { take(judgement); });
}

void Exercise::takeBack()
{
    if (m_puzzle.goal == Goal::Unstated || m_puzzle.goal == Goal::Lacking)
        return;
    if (m_state != State::Rejected && m_state != State::Thinking) {
        begin(m_puzzle);
        return;
    }
    m_thinking.cancel();
    m_moves.resize(m_accepted);
    m_judgement.reset();
    enter(State::YourMove);
}

void Exercise::requestHint()
{
    if (!resumeTurn())
        return;
    if (m_hintStep) {
        if (m_hint)
            showHint(m_hint->stepAfter(*m_hintStep));
        return;
    }
    m_judgement.reset();
    enter(State::Thinking);
    think([puzzle = m_remaining](const std::stop_token& stop) { return findPuzzleHint(puzzle, stop); },
          [this](const std::optional<Hint>& hint) {
              m_hint = hint;
              showHint(HintStep::Idea);
          });
}

void Exercise::showSolution()
{
    if (!resumeTurn())
        return;
    m_judgement.reset();
    m_hintStep.reset();
    endAttempt(Attempt::Failed);
    enter(State::Thinking);
    think(
        [puzzle = m_remaining](const std::stop_token& stop) {
            return std::pair(findSolution(puzzle, stop), rivalOfAuthor(puzzle, stop));
        },
        [this](const std::pair<std::vector<Move>, std::optional<Move>>& found) {
            std::tie(m_solution, m_rival) = found;
            enter(State::Shown);
        });
}

Position Exercise::position() const
{
    return m_moves.size() == m_accepted || m_puzzle.isAnsweredByPointing()
               ? m_remaining.position
               : afterMove(m_remaining.position, m_moves.back());
}

void Exercise::begin(const Puzzle& puzzle)
{
    m_thinking.cancel();
    m_puzzle = m_remaining = puzzle;
    m_moves.clear();
    m_accepted = 0;
    m_wasToldMove = false;
    m_judgement.reset();
    m_hintStep.reset();
    enter(puzzle.goal == Goal::Unstated ? State::Thinking : State::YourMove);
}

bool Exercise::resumeTurn()
{
    if (m_state == State::Rejected)
        takeBack();
    return m_state == State::YourMove;
}

void Exercise::place(Move move)
{
    m_moves.push_back(move);
    emit changed();
    if (!move.isPass() && !m_puzzle.isAnsweredByPointing())
        emit stonePlaced(move.point());
}

void Exercise::take(const Judgement& judgement)
{
    m_judgement = judgement;
    if (m_puzzle.asksForEveryPoint() && judgement.isRight()) {
        m_remaining.found.push_back(m_moves.back().point());
        ++m_accepted;
    }
    if (judgement.kind == Judgement::Kind::OneOfThePoints)
        return enter(State::YourMove);
    if (judgement.goesOn()) {
        m_remaining = afterExchange(m_remaining, m_moves.back(), judgement);
        m_accepted += 2;
        m_state = State::YourMove;
        place(judgement.line.front());
        return;
    }
    if (judgement.isRight())
        endAttempt(m_helped.contains(positionKey(m_puzzle.position)) ? Attempt::Helped : Attempt::Solved);
    else if (judgement.isWrong())
        endAttempt(Attempt::Failed);
    if (judgement.isRight() && !m_wasToldMove)
        emit solvedUnaided();
    enter(judgement.isRight() ? State::Solved : State::Rejected);
}

void Exercise::showHint(HintStep step)
{
    m_hintStep = step;
    if (m_hint)
        m_helped << positionKey(m_puzzle.position);
    if (step == HintStep::Move) {
        m_wasToldMove = true;
        endAttempt(Attempt::Failed);
    }
    enter(State::YourMove);
}

void Exercise::endAttempt(Attempt attempt)
{
    m_helped.remove(positionKey(m_puzzle.position));
    if (m_hasEnded)
        return;
    m_hasEnded = true;
    emit attemptEnded(attempt);
}

void Exercise::enter(State state)
{
    m_state = state;
    emit changed();
}

} // namespace wuzi
