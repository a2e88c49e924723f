#pragma once

#include "core/puzzles/puzzle.h"

#include <QCoreApplication>

namespace wuzi {

/// Which puzzles to pick from.
struct PuzzleChoice {
    std::optional<Goal> goal{};
    /// Whether to pick from the puzzles that were not solved unaided, rather than from those not yet tried.
    bool repeatsFailed = false;
    std::optional<Motif> motif{};
    std::optional<Rule> rule{};
    /// Only attacks, or only defences.
    std::optional<bool> attacks{};

    /// Whether `puzzle` is all that is asked for.
    bool fits(const Puzzle& puzzle) const;
};

/// A PuzzleChoice as it is shown and remembered: a place in kindNames(), and one in ruleNames().
struct PuzzleFilter {
    Q_DECLARE_TR_FUNCTIONS(wuzi::PuzzleFilter)

public:
    int kind = 0;
    int rule = 0;

    static int kindOf(Motif motif);
    static int ruleOf(Rule rule);
    /// The last kind repeats failed puzzles.
    static QStringList kindNames();
    static QStringList ruleNames();

    PuzzleChoice choice() const;
};

} // namespace wuzi
