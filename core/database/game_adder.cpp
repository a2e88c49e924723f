#include "core/database/game_adder.h"

#include "core/database/packing.h"
#include "core/database/position_id.h"
#include "core/game/game_info.h"
#include "core/game/game_setup.h"
#include "core/record/formats/sgf.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace wuzi {
namespace {

/// A larger record is a library, which stays in its own file: only its main line is kept.
constexpr qsizetype mostNodesKept = 5000;
constexpr qsizetype longestIndexedName = 200;

QString detailOf(const GameRecord& game, const char* property)
{
    return game.tree.value(NodeId::Root, property).left(longestIndexedName).simplified();
}

GameRecord withoutBranches(const GameRecord& library)
{
    GameRecord line = library.lineTo(library.tree.endOfLine(NodeId::Root));
    line.tree.setProperties(NodeId::Root, library.tree.properties(NodeId::Root));
    return line;
}

/// Comments do not count, so an annotated copy is the same game.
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

/// 0 if it states none.
std::uint16_t yearOf(const GameRecord& game)
{
    static const QRegularExpression year(R"((?:1[89]|2[01])\d\d)");
    const QString date = detailOf(game, "DT");
    return date.isEmpty() ? 0 : year.match(date).captured().toUShort();
}

QString openingRuleOf(const GameRecord& game)
{
    if (const Protocol protocol = GameInfo::openingOf(game).protocol; protocol != Protocol::Free)
        return QString::fromUtf8(protocolName(protocol));
    const QString stated = detailOf(game, "RU");
    const bool isBareRule = stated.size() <= 1 || parseRule(stated.toLower().toStdString());
    return isBareRule ? QString() : stated;
}

/// The main line, as far as its first move onto a stone or off the board.
void addVisits(PageWriter& pages, const GameRecord& game, int number)
{
    const GameTree& tree = game.tree;
    const GameResult result = game.finalOutcome().result();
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

void GameAdder::add(const GameRecord& record)
{
    if (record.tree.firstChild(NodeId::Root) == NodeId::None) {
        ++m_skipped;
        return;
    }
    const quint64 fingerprint = gameFingerprint(record);
    const int earlierInFile = m_timesInFile[fingerprint]++;
    m_waiting.push_back({fingerprint + earlierInFile,
                         record.tree.storedNodes() > mostNodesKept ? withoutBranches(record) : record});
}

void GameAdder::writePart()
{
    // Only now, since another program may have imported the same games meanwhile.
    learnFingerprints();
    std::vector<WaitingGame> fresh;
    for (WaitingGame& game : m_waiting) {
        const bool isNew = m_known.insert(game.fingerprint).second;
        if (isNew)
            fresh.push_back(std::move(game));
    }
    m_skipped += std::ssize(m_waiting) - std::ssize(fresh);
    m_waiting = std::move(fresh);
    if (m_waiting.empty())
        return;

    QByteArray years;
    QByteArray fingerprints;
    for (const WaitingGame& game : m_waiting) {
        appendNumber(years, yearOf(game.record));
        appendNumber(fingerprints, game.fingerprint);
    }
    const qint64 count = std::ssize(m_waiting);
    const qint64 part = Statement(m_database, "INSERT INTO parts(collection, games) VALUES(?, ?)")
                            .run({collectionId(), count})
                            .insertedId();
    writeGames(part);
    execute(m_database, "UPDATE parts SET pages = ?, years = ?, names = ?, fingerprints = ? WHERE id = ?",
            {writePages(part), years, writeNames(part), fingerprints, part});
    m_lastKnownPart = part;
    m_added += count;
    m_waiting.clear();
}

void GameAdder::learnFingerprints()
{
    Statement parts(m_database, "SELECT id, games, fingerprints FROM parts WHERE id > ? ORDER BY id");
    for (parts.run({m_lastKnownPart}); parts.next();) {
        m_lastKnownPart = parts.integer(0);
        const QByteArray fingerprints = parts.bytes(2);
        for (qint64 game = 0, count = parts.integer(1); game < count; ++game)
            m_known.insert(numberAt<quint64>(fingerprints, game));
    }
}

qint64 GameAdder::collectionId()
{
    execute(m_database, "INSERT OR IGNORE INTO collections(source) VALUES(?)", {m_source});
    Statement row(m_database, "SELECT id FROM collections WHERE source = ?");
    row.run({m_source}).next();
    return row.integer(0);
}

void GameAdder::writeGames(qint64 part)
{
    Statement insert(m_database, "INSERT INTO games VALUES(?, ?, ?, ?, ?)");
    for (qint64 id = part * idsPerPart; const WaitingGame& game : m_waiting) {
        const GameRecord& record = game.record;
        insert.run(
            {id, detailOf(record, "PB"), detailOf(record, "PW"), detailOf(record, "EV"), writeSgf(record)});
        ++id;
    }
}

QByteArray GameAdder::writeNames(qint64 part)
{
    Statement insert(m_database, "INSERT INTO names VALUES(?, ?, ?, ?, ?)");
    std::map<std::pair<NameKind, QString>, std::uint16_t> numbers;
    // From 1; 0 is for no name.
    const auto numberOf = [&](NameKind kind, const QString& name) -> std::uint16_t {
        if (name.isEmpty())
            return 0;
        const QString folded = foldedName(name);
        const auto [entry, isNew] = numbers.try_emplace({kind, folded}, numbers.size() + 1);
        if (isNew)
            insert.run({part, static_cast<int>(kind), folded, name, entry->second});
        return entry->second;
    };
    QByteArray all;
    for (const WaitingGame& game : m_waiting) {
        appendNumber(all, numberOf(NameKind::Player, detailOf(game.record, "PB")));
        appendNumber(all, numberOf(NameKind::Player, detailOf(game.record, "PW")));
        appendNumber(all, numberOf(NameKind::OpeningRule, openingRuleOf(game.record)));
    }
    return all;
}

qsizetype GameAdder::writePages(qint64 part)
{
    PageWriter writer;
    for (int number = 0; number < std::ssize(m_waiting); ++number)
        addVisits(writer, m_waiting[number].record, number);
    const QByteArrayList pages = writer.pages();
    Statement insert(m_database, "INSERT INTO pages VALUES(?, ?)");
    for (qsizetype page = 0; page < pages.size(); ++page)
        insert.run({part * idsPerPart + page, pages[page]});
    return pages.size();
}

} // namespace wuzi
