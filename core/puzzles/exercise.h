#pragma once

#include "core/puzzles/puzzle_judge.h"
#include "core/support/task.h"

#include <QSet>

namespace wuzi {

/// One puzzle being worked: takes the user's moves, has them judged in the background, and replies.
class Exercise : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Idle,     ///< No puzzle, or one in which the solver finds nothing to do.
        Thinking, ///< The solver is at work.
        YourMove,
        Rejected, ///< The last move stands on the board with its refutation, until takeBack().
        Solved,
        Shown ///< The user asked for the solution.
    };

    void start(const Puzzle& puzzle);
    void stop();
    /// After a rejected move, this first takes that back.
    void play(Move move);
    /// Takes back a rejected move, or one still being judged; otherwise it goes back to the start.
    void takeBack();
    void requestHint();
    /// Counts as a failed attempt.
    void showSolution();

    State state() const { return m_state; }
    const Puzzle& puzzle() const { return m_puzzle; }
    /// The puzzle as it stands after the accepted moves and their replies.
    const Puzzle& remaining() const { return m_remaining; }
    /// Every move on the board since the start, a rejected one included.
    const std::vector<Move>& moves() const { return m_moves; }
    Position position() const;
    /// What came of the user's last move; empty while there is none to speak of.
    const std::optional<Judgement>& judgement() const { return m_judgement; }
    /// How much of the hint is shown; empty while none is.
    std::optional<HintStep> hintStep() const { return m_hintStep; }
    /// Whether a move was given away since the last start from the beginning.
    bool wasToldMove() const { return m_wasToldMove; }
    /// What hintStep() shows a part of; empty if no right move was found.
    const std::optional<Hint>& hint() const { return m_hint; }
    /// The moves of both sides from remaining(), in State::Shown.
    const std::vector<Move>& solution() const { return m_solution; }

    /// In State::Shown: the solver's move, where it cannot confirm the author's.
    std::optional<Move> rival() const { return m_rival; }

signals:
    void changed();
    void stonePlaced(wuzi::Point point);
    void moveRefused(wuzi::Refusal refusal, wuzi::Move move);
    /// Once for each puzzle: at the first wrong move, when the move is given away, or on solving it.
    void attemptEnded(wuzi::Attempt attempt);
    /// The puzzle is solved, at whichever attempt, with no move given away since the last start from the
    /// beginning.
    void solvedUnaided();

private:
    template <typename Work, typename Done>
    void think(const Work& work, const Done& done);
    void begin(const Puzzle& puzzle);
    /// Takes back a rejected move, and says whether it is then the user's turn.
    bool resumeTurn();
    void place(Move move);
    void take(const Judgement& judgement);
    void showHint(HintStep step);
    void endAttempt(Attempt attempt);
    void enter(State state);

    Puzzle m_puzzle;
    Puzzle m_remaining;
    std::vector<Move> m_moves;
    /// How many of m_moves lead to m_remaining.
    std::size_t m_accepted = 0;
    State m_state = State::Idle;
    std::optional<Judgement> m_judgement;
    std::optional<HintStep> m_hintStep;
    std::optional<Hint> m_hint;
    std::vector<Move> m_solution;
    std::optional<Move> m_rival;
    bool m_wasToldMove = false;
    /// The positionKey() of each puzzle that has had a hint, so that leaving a puzzle and coming back does
    /// not undo a hint.
    QSet<QString> m_helped;
    bool m_hasEnded = false;
    /// Each question to the solver gives the step that takes its answer.
    Task<std::function<void()>> m_thinking;
};

} // namespace wuzi
