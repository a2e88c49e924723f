#include "core/proof/proof_graph.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace wuzi {
namespace {

constexpr std::size_t blockBytes = std::size_t{1} << 20;
constexpr unsigned sameAsLast = 0;
constexpr std::uint64_t turnCount = allSymmetries.size();

// A number takes seven bits a byte, the lowest first. docs/formats.md has the whole layout.

class Packer {
public:
    Packer(int boardSize, std::uint32_t index) : m_boardSize(boardSize), m_index(index) {}

    std::string pack(ProofNode node)
    {
        putNumber(node.plies);
        putNumber(node.move.isPass() ? 0 : 1);
        if (!node.move.isPass())
            putPoint(node.move.point());
        putAnswer(node.shared);
        std::ranges::stable_sort(node.replies, {}, [&](const ProofNode::Reply& reply) {
            return std::pair<bool, const ProofAnswer&>(reply.answer != node.shared, reply.answer);
        });
        putNumber(node.replies.size());
        const ProofAnswer* last = &node.shared;
        for (const auto& [point, answer] : node.replies) {
            putPoint(point);
            answer == *std::exchange(last, &answer) ? putNumber(sameAsLast) : putAnswer(answer);
        }
        return m_bytes;
    }

private:
    void putNumber(std::uint64_t number)
    {
        for (; number >= 0x80; number >>= 7)
            m_bytes += static_cast<char>(number | 0x80);
        m_bytes += static_cast<char>(number);
    }

    void putPoint(Point point)
    {
        const int place = point.row * m_boardSize + point.column;
        m_bytes += static_cast<char>(place);
        if (m_boardSize * m_boardSize > 0x100)
            m_bytes += static_cast<char>(place >> 8);
    }

    void putAnswer(const ProofAnswer& answer)
    {
        if (!answer.isByFours())
            return putNumber(2 * (turnCount * (m_index - answer.node) + static_cast<int>(answer.turn)));
        putNumber(2 * answer.fours.size() + 1);
        for (const Point four : answer.fours)
            putPoint(four);
    }

    int m_boardSize;
    std::uint32_t m_index;
    std::string m_bytes;
};

class Unpacker {
public:
    Unpacker(std::string_view bytes, int boardSize, std::uint32_t index)
        : m_bytes(bytes), m_boardSize(boardSize), m_index(index)
    {
    }

    std::optional<ProofNode> unpack()
    {
        ProofNode node;
        node.plies = static_cast<int>(numberUpTo(2 * pointCount()));
        if (numberUpTo(1) == 1)
            node.move = point();
        node.shared = answer({});
        node.replies.resize(numberUpTo(pointCount()));
        const ProofAnswer* last = &node.shared;
        for (ProofNode::Reply& reply : node.replies) {
            reply.point = point();
            reply.answer = answer(*last);
            last = &reply.answer;
        }
        return m_isBad ? std::nullopt : std::optional(std::move(node));
    }

    std::uint64_t numberUpTo(std::uint64_t most)
    {
        constexpr int mostBits = 42;
        std::uint64_t number = 0;
        for (int shift = 0; shift < mostBits; shift += 7) {
            const std::uint64_t next = byte();
            number |= (next & 0x7f) << shift;
            if (next < 0x80 && number <= most)
                return number;
        }
        m_isBad = true;
        return 0;
    }

    std::uint64_t pointCount() const { return static_cast<std::uint64_t>(m_boardSize) * m_boardSize; }
    std::string_view rest() const { return m_bytes; }

private:
    unsigned byte()
    {
        m_isBad |= m_bytes.empty();
        if (m_isBad)
            return 0;
        const auto first = static_cast<unsigned char>(m_bytes.front());
        m_bytes.remove_prefix(1);
        return first;
    }

    Point point()
    {
        unsigned place = byte();
        if (pointCount() > 0x100)
            place |= byte() << 8;
        m_isBad |= place >= pointCount();
        return {static_cast<int>(place) % m_boardSize, static_cast<int>(place) / m_boardSize};
    }

    ProofAnswer answer(const ProofAnswer& last)
    {
        const std::uint64_t tag = numberUpTo(std::numeric_limits<std::uint64_t>::max());
        const std::uint64_t count = tag / 2;
        if (tag == sameAsLast)
            return last;
        if (tag % 2 == 0) {
            m_isBad |= count < turnCount || count / turnCount > m_index;
            return {m_index - static_cast<std::uint32_t>(count / turnCount),
                    allSymmetries[count % turnCount]};
        }
        m_isBad |= count > pointCount() / 2;
        ProofAnswer byFours;
        byFours.fours.resize(m_isBad ? 0 : count);
        std::ranges::generate(byFours.fours, [this] { return point(); });
        return byFours;
    }

    std::string_view m_bytes;
    int m_boardSize;
    std::uint32_t m_index;
    bool m_isBad = false;
};

void forEachLink(ProofNode& node, const auto& visit)
{
    if (!node.shared.isByFours())
        visit(node.shared.node);
    for (ProofNode::Reply& reply : node.replies) {
        if (!reply.answer.isByFours())
            visit(reply.answer.node);
    }
}

} // namespace

ProofAnswer ProofAnswer::turned(Symmetry symmetry, int boardSize) const
{
    ProofAnswer other = *this;
    if (!isByFours())
        other.turn = combined(turn, symmetry);
    for (Point& four : other.fours)
        four = transformed(four, symmetry, boardSize);
    return other;
}

ProofNode ProofNode::turned(Symmetry symmetry, int boardSize) const
{
    ProofNode other{transformed(move, symmetry, boardSize), plies, shared.turned(symmetry, boardSize)};
    other.replies.reserve(replies.size());
    for (const auto& [point, answer] : replies)
        other.replies.push_back(
            {transformed(point, symmetry, boardSize), answer.turned(symmetry, boardSize)});
    return other;
}

const ProofAnswer& ProofNode::answerTo(Move reply) const
{
    const auto listed = std::ranges::find_if(replies, [&](const Reply& each) { return reply == each.point; });
    return listed == replies.end() ? shared : listed->answer;
}

std::uint32_t ProofGraph::add(const ProofNode& node)
{
    keep(packed(node));
    return size() - 1;
}

ProofNode ProofGraph::takeLast()
{
    ProofNode last = at(size() - 1);
    m_nodes.pop_back();
    return last;
}

std::string ProofGraph::packed(const ProofNode& node) const
{
    return Packer(m_boardSize, size()).pack(node);
}

void ProofGraph::keep(std::string_view bytes)
{
    if (m_blocks.empty() || m_blocks.back().capacity() - m_blocks.back().size() < bytes.size())
        m_blocks.emplace_back().reserve(std::max(blockBytes, bytes.size()));
    std::string& block = m_blocks.back();
    block += bytes;
    m_nodes.push_back(std::string_view(block).substr(block.size() - bytes.size()));
}

ProofNode ProofGraph::at(std::uint32_t index) const
{
    return *Unpacker(m_nodes[index], m_boardSize, index).unpack();
}

int ProofGraph::pliesOf(const ProofAnswer& answer) const
{
    if (answer.isByFours())
        return 2 * static_cast<int>(answer.fours.size()) + 1;
    Unpacker unpacker(m_nodes[answer.node], m_boardSize, answer.node);
    return static_cast<int>(unpacker.numberUpTo(2 * unpacker.pointCount()));
}

bool ProofGraph::addFrom(std::string_view& bytes)
{
    Unpacker unpacker(bytes, m_boardSize, size());
    if (!unpacker.unpack())
        return false;
    keep(bytes.substr(0, bytes.size() - unpacker.rest().size()));
    bytes = unpacker.rest();
    return true;
}

std::vector<std::uint32_t> ProofGraph::linkCounts() const
{
    std::vector<std::uint32_t> counts(size());
    for (std::uint32_t index = 0; index < size(); ++index) {
        ProofNode node = at(index);
        forEachLink(node, [&](std::uint32_t link) { ++counts[link]; });
    }
    return counts;
}

ProofGraph ProofGraph::reachableFrom(ProofAnswer& root) const
{
    ProofGraph kept(m_boardSize);
    if (root.isByFours())
        return kept;
    std::vector<std::uint32_t> places(root.node + 1, ProofAnswer::noNode);
    places.back() = 0;
    for (std::uint32_t index = root.node + 1; index-- > 0;) {
        if (places[index] == ProofAnswer::noNode)
            continue;
        ProofNode node = at(index);
        forEachLink(node, [&](std::uint32_t link) { places[link] = 0; });
    }
    for (std::uint32_t index = 0; index < places.size(); ++index) {
        if (places[index] == ProofAnswer::noNode)
            continue;
        ProofNode node = at(index);
        forEachLink(node, [&](std::uint32_t& link) { link = places[link]; });
        places[index] = kept.add(node);
    }
    root.node = places.back();
    return kept;
}

} // namespace wuzi
