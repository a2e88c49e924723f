#pragma once

#include "core/database/move_table.h"
#include "core/preparation/balance_search.h"
#include "core/preparation/branch_analysis.h"

namespace wuzi {

/// How findings and games are put into words, in the window and by the tools. A finding is that of a move.
class FindingWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::FindingWording)

public:
    /// False where an engine has named the move, and said nothing more.
    static bool hasValue(const Finding& finding) { return finding.isSettled() || finding.depth > 0; }
    static bool isPlayable(const Finding& fifthMove);

    /// "54%", "Wins in 7", or "Wins in 7?" for a claim.
    static QString value(const Finding& finding);
    /// The engine or the file, as it is shown.
    static QString source(const QString& name);
    /// On the board: "54" or "W7".
    static QString mark(const Finding& finding);
    /// In a record, whatever the language: "54%", "W7", or "W7?" for a claim.
    static QString label(const Finding& finding);
    /// "Black wins in 7", "Rapfi says: White wins", or "Black 54% · White 46%".
    static QString verdict(const Finding& finding, Stone mover);
    /// "Black 44% · draw 20% · White 36%". `finding` is an estimate, whose chance includes half of
    /// `drawChance`.
    static QString outcomes(const Finding& finding, double drawChance, Stone mover);
    /// To follow a verdict: "20% draws, counted as half".
    static QString draws(double drawChance);

    /// "Games: 12 (Black won 5, drawn 3, White won 4)".
    static QString games(const Tally& tally);
    /// "won 5, drew 3, lost 4", for the player who had `colour`.
    static QString score(const Tally& tally, Stone colour);
    /// The whole row, as a screen reader or a terminal gives it.
    static QString row(const MoveRow& row, Stone mover);

    /// `moves` are all that the table has by one source. Of offers that the opening rules take for the same,
    /// one counts.
    static QString fifthMoves(const Position& position, std::vector<Finding> moves);
    static QString levelLine(const LevelLine& line, Stone mover);
    static QString branchSummary(const BranchResult& result);
    static QString dispute(const LabelDispute& dispute, const GameRecord& record);
};

} // namespace wuzi
