#include "core/database/index_page.h"

#include "core/database/packing.h"

#include <algorithm>

namespace wuzi {
namespace {

// A page is a run of groups: a position of 8 bytes, a count of 2, and so many visits. A visit is a game's
// number of 2 bytes, and 2 more for its result and its next move.
constexpr qsizetype groupHeadBytes = 10;
constexpr qsizetype visitBytes = 4;
constexpr std::size_t visitsPerPage = 512;
constexpr int moveBits = 9;

} // namespace

void PageWriter::add(qint64 position, const Visit& visit)
{
    const std::uint32_t sequel = codeOf(visit.result) << moveBits | visit.next;
    m_entries.push_back(
        {position, static_cast<std::uint16_t>(visit.game), static_cast<std::uint16_t>(sequel)});
}

QByteArrayList PageWriter::pages() const
{
    std::vector<std::vector<Entry>> byPage(m_entries.size() / visitsPerPage + 1);
    for (const Entry& entry : m_entries)
        byPage[pageHashOf(entry.position) % byPage.size()].push_back(entry);
    QByteArrayList all;
    for (std::vector<Entry>& entries : byPage)
        all << pageOfEntries(entries);
    return all;
}

QByteArray PageWriter::pageOfEntries(std::vector<Entry>& entries)
{
    std::ranges::stable_sort(entries, {}, &Entry::position);
    // Passes can bring a game to a position twice.
    const auto repeats = std::ranges::unique(
        entries, {}, [](const Entry& entry) { return std::pair(entry.position, entry.game); });
    entries.erase(repeats.begin(), repeats.end());

    QByteArray page(std::ssize(entries) * (groupHeadBytes + visitBytes), Qt::Uninitialized);
    // Appending to the array would take a twentieth of an import's time.
    char* written = page.data();
    const auto put = [&](auto number) {
        qToLittleEndian(number, written);
        written += sizeof number;
    };
    for (auto entry = entries.begin(); entry != entries.end();) {
        const qint64 position = entry->position;
        const auto end = std::find_if(entry, entries.end(),
                                      [&](const Entry& other) { return other.position != position; });
        put(position);
        put(static_cast<std::uint16_t>(end - entry));
        for (; entry != end; ++entry) {
            put(entry->game);
            put(entry->sequel);
        }
    }
    page.truncate(written - page.data());
    return page;
}

std::vector<Visit> visitsIn(QByteArrayView page, qint64 position, int gameCount)
{
    while (!page.isEmpty()) {
        const qsizetype count = numberAt<std::uint16_t>(page, 4);
        if (page.size() < groupHeadBytes + count * visitBytes)
            throwDamaged();
        if (numberAt<qint64>(page, 0) != position) {
            page = page.sliced(groupHeadBytes + count * visitBytes);
            continue;
        }
        const char* bytes = page.data() + groupHeadBytes;
        std::vector<Visit> visits(count);
        for (Visit& visit : visits) {
            const int sequel = qFromLittleEndian<std::uint16_t>(bytes + 2);
            visit.game = qFromLittleEndian<std::uint16_t>(bytes);
            visit.next = static_cast<std::uint16_t>(sequel % (1 << moveBits));
            visit.result = storedResults[sequel >> moveBits & 3];
            if (visit.next > gameEndCode || visit.game >= gameCount)
                throwDamaged();
            bytes += visitBytes;
        }
        return visits;
    }
    return {};
}

} // namespace wuzi
