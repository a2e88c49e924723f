#include "core/database/game_adder.h"

#include "core/database/game_columns.h"
#include "core/database/packing.h"
#include "core/database/position_id.h"
#include "core/database/stored_games.h"
#include "core/record/formats/sgf.h"

#include <QCryptographicHash>

namespace wuzi {
namespace {

/// A larger record is a library, which stays in its own file: only its main line is kept.
constexpr qsizetype mostNodesKept = 5000;
/// The most that a kill can lose of a first import.
constexpr std::chrono::milliseconds longestUnwritten{3000};

GameRecord withoutBranches(const GameRecord& library)
{
    GameRecord line = library.lineTo(library.tree.endOfLine(NodeId::Root));
    line.tree.setProperties(NodeId::Root, library.tree.properties(NodeId::Root));
    return line;
}

/// Comments and the result do not count, so an annotated or a corrected copy is the same game.
quint64 gameFingerprint(const GameRecord& game)
{
    QByteArray facts;
    appendNumber(facts, PositionId(game.positionAt(NodeId::Root)).value());
    for (const char* property : {"PB", "PW", "DT", "EV", "RO"})
        facts += detailOf(game, property).toUtf8() + '\n';
    for (const Move move : game.mainLine())
        appendNumber(facts, codeOf(move));
    return numberAt<quint64>(QCryptographicHash::hash(facts, QCryptographicHash::Md5), 0);
}

/// The main line, as far as its first move onto a stone or off the board.
void addVisits(PageWriter& pages, const GameRecord& game, int number, GameResult result)
{
    const GameTree& tree = game.tree;
    Board board(game.variant.size);
    PositionId id(game.variant.rule, board, Stone::Black);
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.firstChild(node)) {
        const std::optional<Move> move = tree.move(node);
        if (move && !move->isPass() && !board.isVacant(move->point()))
            break;
        if (move) {
            id.setToMove(tree.mover(node));
            pages.add(id.value(), {number, codeOf(id.toStored(*move)), result});
            id.play(*move);
            if (!move->isPass())
                board.set(move->point(), tree.mover(node));
        }
        if (game.hasSetUp(node)) {
            const Position position = game.positionAt(node);
            board = position.board();
            id = PositionId(position);
        }
    }
    pages.add(id.value(), {number, gameEndCode, result});
}

} // namespace

GameAdder::GameAdder(Database& database, CollectionOrigin origin, Counts& counts)
    : m_database(database), m_origin(std::move(origin)), m_counts(counts), m_holdings(database)
{
    m_sinceWrite.start();
}

void GameAdder::beginFile(const QString& path)
{
    m_timesInFile.clear();
    std::vector<qint64> earlier = m_holdings.gamesOf(path);
    m_files.push_back({.path = path, .isRepeat = !earlier.empty(), .earlier = std::move(earlier)});
}

qint64 GameAdder::rewriteFile()
{
    lock();
    m_files.back().isRepeat = true;
    m_holdings.release(m_files.back().path);
    m_holdings.settle();
    return m_holdings.collectionFrom(m_origin);
}

void GameAdder::add(const GameRecord& record)
{
    if (record.isUnplayed()) {
        ++m_files.back().skipped;
        return;
    }
    const quint64 fingerprint = gameFingerprint(record);
    const int earlierInFile = m_timesInFile[fingerprint]++;
    m_waiting.push_back({fingerprint + earlierInFile,
                         record.tree.storedNodes() > mostNodesKept ? withoutBranches(record) : record,
                         m_files.size() - 1});
    if (std::ssize(m_waiting) >= gamesPerPart || (!m_files.back().isRepeat && isWriteDue()))
        write();
}

void GameAdder::endFile(Reading reading)
{
    m_files.back().reading = reading;
    if (m_transaction || isWriteDue())
        write();
}

void GameAdder::finish()
{
    if (!m_files.empty())
        write();
}

void GameAdder::lock()
{
    if (!m_transaction)
        m_transaction.emplace(m_database);
}

bool GameAdder::isWriteDue() const
{
    return m_sinceWrite.hasExpired(longestUnwritten.count());
}

void GameAdder::write()
{
    lock();
    storeWaitingGames();
    // Nobody may see a file's old games and its new ones together.
    if (m_files.back().isRepeat && m_files.back().reading == Reading::Unfinished)
        return;
    Counts counts = m_counts;
    std::vector<OrphanedGames::File> held;
    for (FileGames& file : m_files) {
        const std::vector<qint64> earlier = m_holdings.gamesOf(file.path);
        std::vector<qint64> arrived = file.games;
        std::erase_if(arrived, [&](qint64 game) { return std::ranges::binary_search(earlier, game); });
        if (hold(file, counts))
            held.push_back({file.path, file.games, std::move(arrived)});
    }
    m_orphans.handOver(held, m_holdings);
    counts.removed += m_holdings.settle();
    m_transaction->commit();
    m_transaction.reset();
    m_counts = counts;

    const FileGames last = std::move(m_files.back());
    m_files.clear();
    if (last.reading == Reading::Unfinished)
        m_files.push_back({.path = last.path});
    m_sinceWrite.restart();
}

bool GameAdder::replacesEarlierGames(const FileGames& file) const
{
    const std::vector<qint64> earlier = m_holdings.gamesOf(file.path);
    if (file.reading == Reading::Whole)
        return !looksCutShort(m_database, earlier, file.games) &&
               !spoilsAGame(m_database, earlier, file.games);
    return file.reading == Reading::Damaged ? keepsEveryPlay(m_database, earlier, file.games)
                                            : std::ranges::includes(file.games, earlier);
}

bool GameAdder::hold(FileGames& file, Counts& counts)
{
    if (file.isRepeat) {
        std::ranges::sort(file.games);
        if (!replacesEarlierGames(file)) {
            m_holdings.add(m_holdings.collectionFrom(m_origin), file.path, {});
            counts.unchangedFiles << file.path;
            // settle() will count the new games that nobody holds.
            counts.removed -= file.fresh;
            return false;
        }
        m_holdings.release(file.path);
    }
    if (!file.games.empty())
        m_holdings.add(m_holdings.collectionFrom(m_origin), file.path, file.games);
    counts.added += file.fresh - file.copies;
    counts.skipped += file.skipped + file.copies;
    return true;
}

void GameAdder::learnFingerprints()
{
    Statement parts(m_database, "SELECT id, games, fingerprints FROM parts WHERE id > ? ORDER BY id");
    for (parts.run({m_lastKnownPart}); parts.next();) {
        m_lastKnownPart = parts.integer(0);
        const QByteArray fingerprints = parts.bytes(2);
        for (qint64 game = 0, count = parts.integer(1); game < count; ++game)
            m_known.emplace(numberAt<quint64>(fingerprints, game), m_lastKnownPart * idsPerPart + game);
    }
}

void GameAdder::storeWaitingGames()
{
    // Only now, since another program may have imported the same games meanwhile.
    learnFingerprints();
    Statement stored(m_database, "SELECT sgf FROM games WHERE id = ?");
    Statement insert(m_database, "INSERT INTO games VALUES(?, ?)");
    Statement noteCopy(m_database, "INSERT OR IGNORE INTO copies VALUES(?, ?, ?)");
    std::vector<const WaitingGame*> fresh;
    qint64 part = 0;
    for (const WaitingGame& game : m_waiting) {
        FileGames& file = m_files[game.file];
        const QByteArray sgf = writeSgf(game.record);
        qint64 id = 0;
        std::vector<qint64> copies;
        for (auto [known, end] = m_known.equal_range(game.fingerprint); known != end; ++known) {
            if (!stored.run({known->second}).next())
                continue;
            copies.push_back(known->second);
            if (stored.bytes(0) == sgf)
                id = known->second;
        }
        file.skipped += id == 0 ? 0 : 1;
        if (id == 0) {
            if (fresh.empty())
                part = Statement(m_database, "INSERT INTO parts DEFAULT VALUES").run().insertedId();
            id = part * idsPerPart + std::ssize(fresh);
            insert.run({id, sgf});
            fresh.push_back(&game);
            ++file.fresh;
            const auto wasItsOwn = [&](qint64 copy) {
                return std::ranges::binary_search(file.earlier, copy);
            };
            if (!std::ranges::all_of(copies, wasItsOwn))
                ++file.copies;
            m_known.emplace(game.fingerprint, id);
            copies.push_back(id);
        }
        for (std::size_t index = 0; copies.size() > 1 && index < copies.size(); ++index) {
            const bool hasResult = storedGame(m_database, copies[index]).finalOutcome().isOver();
            noteCopy.run({copies[index], static_cast<qint64>(game.fingerprint), hasResult});
        }
        file.games.push_back(id);
    }
    if (!fresh.empty())
        writePart(part, fresh);
    m_waiting.clear();
}

void GameAdder::writePart(qint64 part, const std::vector<const WaitingGame*>& games)
{
    ColumnWriter columns(m_database);
    PageWriter index;
    QByteArray fingerprints;
    for (int number = 0; number < std::ssize(games); ++number) {
        const GameFacts facts = GameFacts::of(games[number]->record);
        columns.add(facts);
        addVisits(index, games[number]->record, number, facts.result);
        appendNumber(fingerprints, games[number]->fingerprint);
    }
    columns.write(part);
    const QByteArrayList pages = index.pages();
    Statement insert(m_database, "INSERT INTO pages VALUES(?, ?)");
    for (qsizetype page = 0; page < pages.size(); ++page)
        insert.run({part * idsPerPart + page, pages[page]});
    execute(m_database, "UPDATE parts SET games = ?, pages = ?, fingerprints = ? WHERE id = ?",
            {static_cast<qint64>(games.size()), pages.size(), fingerprints, part});
    m_lastKnownPart = part;
    m_holdings.notePart(part);
}

} // namespace wuzi
