#pragma once

#include "core/database/move_code.h"
#include "core/rules/outcome.h"

#include <QByteArrayList>

#include <algorithm>
#include <array>
#include <vector>

namespace wuzi {

// Games are indexed in parts, each written once and never changed. So an import only appends, however large
// the database is, and a look-up reads one page of each part.

inline constexpr int gamesPerPart = 1 << 14;
/// The ids of a part's games, columns and pages begin at the part's own id times this.
inline constexpr qint64 idsPerPart = 1 << 20;

/// Stands for the next move of a game that has none.
inline constexpr std::uint16_t gameEndCode = passCode + 1;

/// By their codes in the database's blobs.
inline constexpr std::array storedResults{GameResult::None, GameResult::BlackWon, GameResult::Drawn,
                                          GameResult::WhiteWon};

constexpr std::uint32_t codeOf(GameResult result)
{
    return static_cast<std::uint32_t>(std::ranges::find(storedResults, result) - storedResults.begin());
}

/// One game's coming to one position.
struct Visit {
    /// Within its part.
    int game = 0;
    /// The code of the next move, in the stored orientation. A look-up counts millions, and decodes none.
    std::uint16_t next = gameEndCode;
    GameResult result = GameResult::None;
};

/// Collects the visits of one part.
class PageWriter {
public:
    void add(qint64 position, const Visit& visit);
    /// A position is on the page that pageHashOf() names.
    QByteArrayList pages() const;

private:
    struct Entry {
        qint64 position;
        std::uint16_t game;
        std::uint16_t sequel;
    };

    static QByteArray pageOfEntries(std::vector<Entry>& entries);

    std::vector<Entry> m_entries;
};

/// The position's page is this, modulo the number of the part's pages.
constexpr qint64 pageHashOf(qint64 position)
{
    return position & 0x7fffffff;
}

/// In the order of the games, of which the part has `gameCount`.
std::vector<Visit> visitsIn(QByteArrayView page, qint64 position, int gameCount);

} // namespace wuzi
