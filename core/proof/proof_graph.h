#pragma once

#include "core/rules/symmetry.h"

#include <deque>
#include <optional>
#include <span>
#include <string>

namespace wuzi {

/// How the winner, who is to move, wins a position: by a node of the graph, or else by fours.
struct ProofAnswer {
    static constexpr std::uint32_t noNode = UINT32_MAX;

    bool isByFours() const { return node == noNode; }
    ProofAnswer turned(Symmetry symmetry, int boardSize) const;

    std::uint32_t node = noNode;
    /// Turns the node's points into those of the position.
    Symmetry turn = Symmetry::Identity;
    /// The last cannot be stopped. There are none if a five is there to be made.
    std::vector<Point> fours{};

    auto operator<=>(const ProofAnswer&) const = default;
};

/// One move of the winner's, and the answer to every reply.
struct ProofNode {
    struct Reply {
        Point point;
        ProofAnswer answer;

        bool operator==(const Reply&) const = default;
    };

    ProofNode turned(Symmetry symmetry, int boardSize) const;
    const ProofAnswer& answerTo(Move reply) const;

    /// A pass only at the start of a proof in which the loser moves first.
    Move move{};
    /// From `move` on, no defence lasts longer, the five included.
    int plies = 0;
    /// Wins if the loser does nothing. It also wins against each reply that is not listed, since that is too
    /// far off to matter.
    ProofAnswer shared{};
    std::vector<Reply> replies{};

    bool operator==(const ProofNode&) const = default;
};

/// The nodes of a proof, packed. A node refers only to earlier ones, so there is no cycle.
class ProofGraph {
public:
    explicit ProofGraph(int boardSize = defaultBoardSize) : m_boardSize(boardSize) {}
    ProofGraph(ProofGraph&&) noexcept = default;
    ProofGraph& operator=(ProofGraph&&) noexcept = default;
    ProofGraph(const ProofGraph&) = delete;
    ProofGraph& operator=(const ProofGraph&) = delete;
    ~ProofGraph() = default;

    int boardSize() const { return m_boardSize; }
    std::uint32_t size() const { return static_cast<std::uint32_t>(m_nodes.size()); }
    std::uint32_t add(const ProofNode& node);
    ProofNode at(std::uint32_t index) const;
    /// The node of `answer`, turned as its position is.
    ProofNode nodeOf(const ProofAnswer& answer) const
    {
        return at(answer.node).turned(answer.turn, m_boardSize);
    }
    int pliesOf(const ProofAnswer& answer) const;

    ProofNode takeLast();

    /// As it would be stored if it were added.
    std::string packed(const ProofNode& node) const;
    std::string_view bytesOf(std::uint32_t index) const { return m_nodes[index]; }
    /// Takes one node off the front of `bytes`. False if they do not begin with a well-formed one.
    bool addFrom(std::string_view& bytes);

    /// How many answers lead to each node.
    std::vector<std::uint32_t> linkCounts() const;
    /// Only the nodes that `root` leads to. `root` is changed to suit.
    ProofGraph reachableFrom(ProofAnswer& root) const;

private:
    void keep(std::string_view bytes);

    int m_boardSize;
    /// Blocks that never grow beyond their capacity, so that the views stay valid.
    std::deque<std::string> m_blocks;
    std::deque<std::string_view> m_nodes;
};

} // namespace wuzi
