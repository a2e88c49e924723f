#include "core/prover/proof_store.h"

#include <mutex>

namespace wuzi::engine {
namespace {

constexpr int storedLevels = 2;
constexpr int keyBytes = 8;
constexpr std::size_t firstSlots = 1024;
constexpr std::size_t journalBytes = std::size_t{1} << 20;

} // namespace

ProofStore::ProofStore(int boardSize)
    : m_graph(boardSize),
      m_noteBytes(keyBytes + (storedLevels * boardSize * boardSize + 7) / 8),
      m_slots(firstSlots, ProofAnswer::noNode)
{
}

std::uint64_t ProofStore::keyAt(std::uint32_t index) const
{
    std::uint64_t key = 0;
    auto byte = m_notes.begin() + static_cast<std::ptrdiff_t>(index * m_noteBytes);
    for (int place = 0; place < keyBytes; ++place)
        key |= std::uint64_t{static_cast<unsigned char>(*byte++)} << 8 * place;
    return key;
}

Zone ProofStore::zoneAt(std::uint32_t index, Symmetry turn) const
{
    const int size = m_graph.boardSize();
    Zone zone = Zone().afterFarStone();
    auto byte = m_notes.begin() + static_cast<std::ptrdiff_t>(index * m_noteBytes + keyBytes);
    for (int first = 0; first < storedLevels * size * size; first += 8) {
        for (unsigned bits = static_cast<unsigned char>(*byte++); bits != 0; bits &= bits - 1) {
            const int bit = first + std::countr_zero(bits);
            zone.cells[bit / (size * size)].insert(
                cellOf(transformed(Point{bit % size, bit / size % size}, turn, size)));
        }
    }
    return zone;
}

std::size_t ProofStore::slotOf(std::uint64_t key) const
{
    std::size_t slot = scramble(key) & (m_slots.size() - 1);
    while (m_slots[slot] != ProofAnswer::noNode && keyAt(m_slots[slot]) != key)
        slot = (slot + 1) & (m_slots.size() - 1);
    return slot;
}

/// Of the node that was just added.
void ProofStore::index(std::string_view note)
{
    m_notes.insert(m_notes.end(), note.begin(), note.end());
    std::uint32_t first = m_graph.size() - 1;
    m_bytes += note.size() + m_graph.bytesOf(first).size();
    if (m_graph.size() > m_slots.size() / 2) {
        m_slots.assign(2 * m_slots.size(), ProofAnswer::noNode);
        first = 0;
    }
    for (std::uint32_t each = first; each < m_graph.size(); ++each)
        m_slots[slotOf(keyAt(each))] = each;
}

std::optional<Won> ProofStore::find(const BoardKey& key) const
{
    const std::shared_lock lock(m_mutex);
    const ProofAnswer answer{m_slots[slotOf(key.value())], inverse(key.symmetry())};
    if (answer.node == ProofAnswer::noNode)
        return std::nullopt;
    return Won{answer, zoneAt(answer.node, answer.turn), m_graph.pliesOf(answer)};
}

Won ProofStore::add(const BoardKey& key, const ProofNode& node, const Zone& zone)
{
    const int size = m_graph.boardSize();
    std::string note(m_noteBytes, 0);
    for (int place = 0; place < keyBytes; ++place)
        note[place] = static_cast<char>(key.value() >> 8 * place);
    const Symmetry turn = key.symmetry();
    for (int level = 0; level < storedLevels; ++level) {
        for (const Cell cell : zone.cells[level]) {
            if (pointOf(cell).column >= size || pointOf(cell).row >= size)
                continue;
            const auto [column, row] = transformed(pointOf(cell), turn, size);
            const int bit = (level * size + row) * size + column;
            note[keyBytes + bit / 8] |= static_cast<char>(1 << bit % 8);
        }
    }
    const ProofNode stored = node.turned(turn, size);
    const std::unique_lock lock(m_mutex);
    const ProofAnswer answer{m_graph.add(stored), inverse(turn)};
    index(note);
    return {answer, zone, node.plies};
}

ProofNode ProofStore::nodeOf(const ProofAnswer& answer) const
{
    const std::shared_lock lock(m_mutex);
    return m_graph.nodeOf(answer);
}

std::uint32_t ProofStore::size() const
{
    const std::shared_lock lock(m_mutex);
    return m_graph.size();
}

std::size_t ProofStore::bytes() const
{
    const std::shared_lock lock(m_mutex);
    return m_bytes;
}

std::string ProofStore::journalFrom(std::uint32_t& next) const
{
    const std::shared_lock lock(m_mutex);
    std::string journal;
    for (; next < m_graph.size() && journal.size() < journalBytes; ++next) {
        journal += m_graph.bytesOf(next);
        std::copy_n(m_notes.begin() + static_cast<std::ptrdiff_t>(next * m_noteBytes), m_noteBytes,
                    std::back_inserter(journal));
    }
    return journal;
}

bool ProofStore::takeJournal(std::string_view bytes)
{
    const std::unique_lock lock(m_mutex);
    const int spareBits = static_cast<int>(8 * (m_noteBytes - keyBytes)) -
                          storedLevels * m_graph.boardSize() * m_graph.boardSize();
    while (!bytes.empty()) {
        if (!m_graph.addFrom(bytes) || bytes.size() < m_noteBytes ||
            static_cast<unsigned char>(bytes[m_noteBytes - 1]) >> (8 - spareBits) != 0)
            return false;
        index(bytes.substr(0, m_noteBytes));
        bytes.remove_prefix(m_noteBytes);
    }
    return true;
}

} // namespace wuzi::engine
