#pragma once

#include "core/record/game_record.h"
#include "core/rules/opening.h"

namespace wuzi {

/// How records and the network protocol write the choices of an opening.
inline constexpr std::array choiceNames{std::pair{OpeningAct::Kind::Stay, "stay"},
                                        std::pair{OpeningAct::Kind::Swap, "swap"},
                                        std::pair{OpeningAct::Kind::Alternative, "more"}};

/// The steps of an opening between one stone and the next, as far as a record holds them. They stand on the
/// stone's node, or on nodes without a move after it, one each, which is how a game in play can be undone.
struct OpeningNotes {
    /// Those on that very node.
    static OpeningNotes on(const GameRecord& record, NodeId node);
    /// Whether a property of that name holds any.
    static bool isHeldBy(QByteArrayView property);
    /// In place of those that the node has.
    void writeTo(GameRecord& record, NodeId node) const;
    void add(const OpeningAct& act);
    /// In the order in which they are taken.
    std::vector<OpeningAct> acts() const;
    bool isEmpty() const { return *this == OpeningNotes(); }

    /// 0 if no number is stated.
    int declared = 0;
    std::optional<OpeningAct::Kind> choice{};
    /// The one that was kept among them.
    std::vector<Point> offers{};

    bool operator==(const OpeningNotes&) const = default;
};

/// A move of a line, and the steps that follow it.
struct NotedMove {
    NodeId node = NodeId::None;
    Move move{};
    OpeningNotes notes{};
};

std::vector<NotedMove> notedMovesTo(const GameRecord& record, NodeId end);

/// The node of a stone, and the nodes of steps that follow it on its main line.
std::vector<NodeId> stoneAndSteps(const GameRecord& record, NodeId stone);

/// The fifth moves that were offered on the way to `node`, if that has at most so many moves.
std::vector<Point> offersAt(const GameRecord& record, NodeId node, std::size_t mostMoves);

/// The protocol that `text` spells, as "Soosyrv-8" does.
std::optional<Protocol> protocolNamedBy(const QString& text);

/// Turns what other programs write on the root into notes: RenjuNet's `alt` and `swap`, which the readers put
/// in WZALT and WZSWAP, and a server's 5A and SW. What cannot be understood stays as it is.
void adoptForeignNotes(GameRecord& record);

/// `edited` was made from a reading of `base` without adoptForeignNotes(), and gets what that has done.
void carryOverNotes(const GameRecord& base, GameRecord& edited);

} // namespace wuzi
