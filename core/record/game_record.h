#pragma once

#include "core/record/game_tree.h"
#include "core/rules/position.h"

#include <span>

namespace wuzi {

/// One game, or one library. Names, date and result are SGF properties of the tree's root.
struct GameRecord {
    Variant variant{};
    GameTree tree{};
    /// The file stated no rule, so that of `variant` is only a guess.
    bool isRuleAssumed = false;

    bool operator==(const GameRecord&) const = default;

    /// A single line, Black first.
    static GameRecord fromMoves(Variant variant, std::span<const Move> moves);

    /// A record that starts from the stones and the side to move of `position`.
    static GameRecord fromPosition(const Position& position);

    /// Advances `position` from the parent of `node` to `node`: its set-up stones, then its move.
    void applyNode(NodeId node, Position& position) const;
    Position positionAt(NodeId node) const;
    std::vector<Move> movesTo(NodeId node) const;
    /// The moves and set-up stones that lead to `node`, and nothing else.
    GameRecord lineTo(NodeId node) const;
    std::vector<Move> mainLine() const { return movesTo(tree.endOfLine(NodeId::Root)); }
    /// Whether it has nothing but its root, which may hold set-up stones.
    bool isUnplayed() const { return tree.firstChild(NodeId::Root) == NodeId::None; }
    bool isBlank() const { return isUnplayed() && !hasSetUp(NodeId::Root); }
    /// Whether `node` adds or removes stones, or names the side to move.
    bool hasSetUp(NodeId node) const;

    QString playerName(Stone colour) const;
    void setPlayerName(Stone colour, const QString& name);

    /// The stated result of the main line. The ending is Resignation, Time, Agreement (any draw) or Recorded.
    Outcome result() const;
    /// The stated result, or else what the board shows at the end of the main line.
    Outcome finalOutcome() const;
    /// An outcome that is not over removes the result.
    void setResult(const Outcome& outcome);
};

} // namespace wuzi
