#include "core/database/game_list.h"

#include "core/database/game_scan.h"
#include "core/game/game_info.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_symmetry.h"
#include "core/rules/mirrors.h"

#include <QSaveFile>

#include <numeric>

namespace wuzi {
namespace {

struct SortedGame {
    qint64 id;
    std::uint32_t dateKey;
    std::uint32_t key;
};

Column storedColumnOf(GameColumn column)
{
    constexpr std::array stored{Column::Black, Column::White,  Column::Result, Column::Date,
                                Column::Event, Column::Rating, Column::Length};
    return stored[static_cast<std::size_t>(column)];
}

/// Rises along the list.
std::uint32_t sortKeyOf(std::uint32_t number, bool isDescending)
{
    // Both wrap around, which puts 0 last.
    return isDescending ? ~number : number - 1;
}

/// A stable radix sort, since comparing takes several times as long for a million games.
void sortByKey(std::vector<SortedGame>& games, std::uint32_t SortedGame::*key)
{
    constexpr int digitBits = 11;
    constexpr std::uint32_t digitMask = (1U << digitBits) - 1;
    std::vector<SortedGame> sorted;
    for (int shift = 0; shift < 32; shift += digitBits) {
        std::array<std::size_t, digitMask + 1> starts{};
        for (const SortedGame& game : games)
            ++starts[game.*key >> shift & digitMask];
        if (std::ranges::max(starts) == games.size())
            continue;
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::size_t{0});
        sorted.resize(games.size());
        for (const SortedGame& game : games)
            sorted[starts[game.*key >> shift & digitMask]++] = game;
        games.swap(sorted);
    }
}

constexpr const char* selectStoredGame = "SELECT sgf FROM games WHERE id = ?";

std::optional<GameRecord> storedGame(Statement& row, qint64 id)
{
    if (!row.run({id}).next())
        return std::nullopt;
    const Games games = readSgf(row.bytes(0)).games;
    return games.isEmpty() ? std::nullopt : std::optional(games.first());
}

GameFacts shownFactsOf(const GameRecord& game)
{
    GameFacts facts = GameFacts::of(game);
    // These names depend on the language, so the index cannot hold them.
    if (const GameInfo info = GameInfo::of(game); info.start.isValid()) {
        facts.black = {info.nameOf(Stone::Black)};
        facts.white = {info.nameOf(Stone::White)};
    }
    return facts;
}

/// On the main line; NodeId::None if it never has them.
NodeId nodeWithStones(const GameRecord& game, const Board& stones)
{
    Position reached(game.variant);
    for (NodeId node = NodeId::Root; node != NodeId::None; node = game.tree.firstChild(node)) {
        game.applyNode(node, reached);
        if (reached.board() == stones)
            return node;
    }
    return NodeId::None;
}

} // namespace

std::vector<qint64> listGames(Database& database, const GameListing& listing)
{
    const auto [column, isDescending] = listing.order;
    const bool isByName =
        column == GameColumn::Black || column == GameColumn::White || column == GameColumn::Event;
    std::vector<std::uint32_t> places;
    if (isByName)
        places =
            alphabeticalPlaces(database, column == GameColumn::Event ? NameKind::Event : NameKind::Player);

    std::vector<SortedGame> games;
    for (GameScan scan(database, listing.query, listing.position); scan.next();) {
        const PackedColumn dates = scan.column(Column::Date);
        const PackedColumn numbers = column == GameColumn::Date ? dates : scan.column(storedColumnOf(column));
        for (auto visit = scan.visits().rbegin(); visit != scan.visits().rend(); ++visit) {
            std::uint32_t number = numbers[visit->game];
            if (isByName)
                number = number < places.size() ? places[number] : 0;
            games.push_back({scan.part().idOf(visit->game), sortKeyOf(dates[visit->game], true),
                             sortKeyOf(number, isDescending)});
        }
    }
    if (column != GameColumn::Date)
        sortByKey(games, &SortedGame::dateKey);
    sortByKey(games, &SortedGame::key);
    std::vector<qint64> ids(games.size());
    std::ranges::transform(games, ids.begin(), &SortedGame::id);
    return ids;
}

QList<GameFacts> describeGames(Database& database, std::span<const qint64> ids)
{
    Statement row(database, selectStoredGame);
    QList<GameFacts> facts;
    for (const qint64 id : ids) {
        const std::optional<GameRecord> game = storedGame(row, id);
        facts << (game ? shownFactsOf(*game) : GameFacts());
    }
    return facts;
}

std::optional<GameOnBoard> loadGame(Database& database, qint64 id, const std::optional<Position>& position)
{
    Statement row(database, selectStoredGame);
    const std::optional<GameRecord> stored = storedGame(row, id);
    if (!stored)
        return std::nullopt;
    if (!position)
        return GameOnBoard{*stored, NodeId::Root};
    const Mirrors mirrors(position->board());
    for (const Symmetry symmetry : allSymmetries) {
        GameRecord game = *stored;
        transformRecord(game, symmetry);
        const NodeId node = nodeWithStones(game, position->board());
        if (node == NodeId::None)
            continue;
        // Where several ways fit, the game goes on with the move that the table shows.
        const NodeId next = game.tree.firstChild(node);
        const Move move = next == NodeId::None ? Move::pass() : game.tree.move(next).value_or(Move::pass());
        if (mirrors.representative(move) == move)
            return GameOnBoard{game, node};
    }
    return GameOnBoard{*stored, NodeId::Root};
}

SavedGames saveGames(Database& database, std::span<const qint64> ids, const QString& path,
                     const Replacement& replacement, const Progress& progress)
{
    if (const QString refusal = refusalToReplace(path, replacement); !refusal.isEmpty())
        return {.error = refusal};
    // Game by game, since a list may be larger than the memory.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return {.error = file.errorString()};
    Statement row(database, selectStoredGame);
    SavedGames saved;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (!progress(static_cast<int>(100 * index / ids.size())))
            return {.error = Database::tr("It was cancelled.")};
        if (!row.run({ids[index]}).next())
            return {.error = Database::tr("The games have changed meanwhile. Try again.")};
        if (file.write(row.bytes(0)) < 0)
            return {.error = file.errorString()};
        ++saved.count;
    }
    // QSaveFile::commit() does not notice if its own last write fails.
    return file.flush() && file.commit() ? saved : SavedGames{.error = file.errorString()};
}

} // namespace wuzi
