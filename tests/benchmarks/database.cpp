// Times imports and look-ups: on a file of Renju games, on ten times as many, and on a million findings.

#include "core/database/explorer.h"
#include "core/database/rapfi_file.h"
#include "core/record/formats/sgf.h"
#include "core/record/game_stream.h"
#include "core/record/move_text.h"
#include "core/support/safe_files.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>

#include <algorithm>
#include <random>

#include "core/database/game_list.h"
#include "core/database/position_id.h"
#include "core/database/sql.h"
#include "core/record/record_file.h"
#include "core/support/safe_files.h"
#include <QDate>
#include <sys/resource.h>

using namespace wuzi;

namespace {

constexpr Variant renju{Rule::Renju};
constexpr int playerCount = 6000;
constexpr int eventCount = 3000;

void print(const QString& line)
{
    QTextStream(stdout) << line << Qt::endl;
}

double secondsOf(const timeval& time)
{
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

/// Runs one command, and prints what it cost. It must be this process's only child.
int measureCommand(const QStringList& arguments)
{
    QElapsedTimer clock;
    clock.start();
    QProcess cli;
    cli.setStandardOutputFile(QProcess::nullDevice());
    cli.start(WUZI_CLI, arguments);
    cli.waitForFinished(-1);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    print(QString("%1 s of CPU, %2 s in all, %3 MiB")
              .arg(secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime), 0, 'f', 2)
              .arg(static_cast<double>(clock.elapsed()) / 1000, 0, 'f', 2)
              .arg(usage.ru_maxrss / 1024));
    return cli.exitCode();
}

void timeCommand(const QString& name, const QStringList& arguments)
{
    QProcess self;
    self.start(QCoreApplication::applicationFilePath(),
               QStringList{"--measure"} + arguments + QStringList{"--rule", "renju"});
    self.waitForFinished(-1);
    print(name + ": " + self.readAllStandardOutput().trimmed() + (self.exitCode() == 0 ? "" : " (failed)"));
}

void timeImport(const QString& name, const QString& file, const QString& database)
{
    timeCommand("import, " + name, {"import", file, "--database", database});
    print(QString("  %1 MB on disk").arg(QFileInfo(database).size() / 1'000'000));
}

/// Each copy exchanges two of a game's later moves of one colour, so that no game is there twice.
std::vector<Move> variedLine(std::vector<Move> moves, std::size_t copy)
{
    if (copy > 0 && moves.size() > 6 + 2 * copy)
        std::swap(moves[6], moves[6 + 2 * copy]);
    return moves;
}

/// As position strings, or as SGF with made-up names, events, dates, ratings and results.
void writeCopies(const QString& from, const QString& to, std::size_t copies)
{
    std::mt19937 random(1);
    QFile out(to);
    out.open(QIODevice::WriteOnly);
    for (std::size_t copy = 0; copy < copies; ++copy) {
        streamRecordFile(from, {renju}, [&](const GameRecord& game) {
            const std::vector<Move> moves = variedLine(game.mainLine(), copy);
            if (to.endsWith(".txt")) {
                QByteArrayList words;
                for (const Move move : moves)
                    words << toQString(move).toLatin1();
                out.write(words.join(' ') + '\n');
                return;
            }
            GameRecord named = GameRecord::fromMoves(renju, moves);
            for (const Stone colour : {Stone::Black, Stone::White})
                named.setPlayerName(colour, QString("Player %1").arg(random() % playerCount));
            const int event = static_cast<int>(random() % eventCount);
            named.tree.setValue(NodeId::Root, "EV", QString("Event %1").arg(event));
            named.tree.setValue(NodeId::Root, "DT",
                                QDate(1990, 1, 1).addDays(qint64{4} * event).toString(Qt::ISODate));
            named.tree.setValue(NodeId::Root, "BR", QString::number(1500 + random() % 1200));
            named.tree.setValue(NodeId::Root, "RE", random() % 2 == 0 ? "B+" : "W+");
            out.write(writeSgf(named));
        });
    }
}

/// Each position of every 5,000th game, the empty board included.
std::vector<Position> samplePositions(const QString& path)
{
    std::vector<Position> positions;
    int number = 0;
    streamRecordFile(path, {renju}, [&](const GameRecord& game) {
        ++number;
        if (number % 5000 != 1)
            return;
        for (const NodeId node : game.tree.pathTo(game.tree.endOfLine(NodeId::Root)))
            positions.push_back(game.positionAt(node));
    });
    return positions;
}

/// As the window does it: each opens the file.
void timeLookUps(const QString& name, const QString& database, const std::vector<Position>& positions,
                 const GameQuery& query = {})
{
    std::vector<double> times;
    for (const Position& position : positions) {
        const std::clock_t start = std::clock();
        Database::use(database, Database::Access::Read,
                      [&](Database& open) { explore(open, position, query); });
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    print(QString("  %1 look-ups%2: median %3 ms of CPU, longest %4 ms")
              .arg(times.size())
              .arg(name)
              .arg(times[times.size() / 2], 0, 'f', 1)
              .arg(times.back(), 0, 'f', 1));
}

const GameQuery someYears{.from = {20000000}, .until = {20200000}};

/// Until the first rows can be shown: of all games, and of those on the empty board, in every order.
void timeLists(const QString& database)
{
    constexpr std::size_t firstRows = 64;
    for (const auto& [name, query] : {std::pair{"", GameQuery()},
                                      {" by player", {.player = "Player 7"}},
                                      {" by years", someYears},
                                      {" by event and rating", {.event = "Event 1", .leastRating = 1600}}}) {
        std::clock_t longest = 0;
        for (const std::optional<Position>& position :
             {std::optional<Position>(), std::optional(Position(renju))}) {
            for (int column = 0; column <= static_cast<int>(GameColumn::Length); ++column) {
                const GameListing listing{position, query, {static_cast<GameColumn>(column)}};
                const std::clock_t start = std::clock();
                Database::use(database, Database::Access::Read, [&](Database& open) {
                    const std::vector<qint64> ids = listGames(open, listing);
                    describeGames(open, std::span(ids).first(std::min(ids.size(), firstRows)));
                });
                longest = std::max(longest, std::clock() - start);
            }
        }
        print(
            QString("  sorted lists%1: longest %2 ms of CPU").arg(name).arg(1000 * longest / CLOCKS_PER_SEC));
    }
}

void writeFindings(const QString& games, const QString& to, qint64 count)
{
    QByteArray records;
    QSet<qint64> seen;
    const ReadOptions options{.variant = renju,
                              .progress = [&](int /*percent*/) { return seen.size() < count; }};
    streamRecordFile(games, options, [&](const GameRecord& game) {
        Position position(renju);
        for (const Move move : game.mainLine()) {
            position.play(move);
            const qint64 id = PositionId(position).value();
            if (seen.size() == count || seen.contains(id))
                continue;
            const QByteArray record =
                RapfiFile::recordOf(Placement::of(position), RapfiValue::of({.chance = 0.6, .depth = 20}));
            if (!record.isEmpty())
                seen << id;
            records += record;
        }
    });
    replaceFile(to, RapfiFile::fileOf(records, seen.size()));
}

/// Three files, each with a finding on every position of the first games.
void addSources(const QString& games, const QTemporaryDir& folder, const QString& database)
{
    for (const char* name : {"a.db", "b.db", "c.db"}) {
        writeFindings(games, folder.filePath(name), 300'000);
        timeCommand(name, {"import", folder.filePath(name), "--database", database});
    }
}

/// Puts the findings of `database` into a file of version 1, every tenth as a proof, and has a command
/// migrate that.
void timeMigration(const QString& database, const QString& old)
{
    replaceFile(old, readFileContents(WUZI_FIRST_DATABASE).bytes);
    Database::use(database, Database::Access::Write, [&](Database& findings) {
        execute(findings, "ATTACH ? AS old", {old});
        execute(findings,
                "INSERT OR IGNORE INTO old.findings SELECT position, depth, position % 10 = 0, 0, 9, chance, "
                "depth, iif(position % 10 = 0, NULL, 'million.db'), line, stones FROM main.findings");
    });
    timeCommand("migration", {"sources", "--forget", "--database", old});
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.value(0) == u"--measure")
        return measureCommand(arguments.mid(1));
    if (arguments.isEmpty()) {
        print("Usage: bench_database GAMES.txt [1txt] [10txt] [1sgf] [10sgf] [findings]");
        return 2;
    }
    const QString& games = arguments.first();
    const auto isWanted = [&](const QString& run) {
        return arguments.size() == 1 || arguments.contains(run);
    };
    const QTemporaryDir folder;
    const std::vector<Position> positions = samplePositions(games);
    timeCommand("info", {"info", games});

    for (const auto& [copies, extension] : {std::pair{1, "txt"}, {10, "txt"}, {1, "sgf"}, {10, "sgf"}}) {
        if (!isWanted(QString::number(copies) + extension))
            continue;
        const QString name = QString("%1 × the games, as .%2").arg(copies).arg(extension);
        const QString file = folder.filePath(QString("games.") + extension);
        const QString database = folder.filePath("games.sqlite");
        writeCopies(games, file, copies);
        timeImport(name, file, database);
        timeLookUps({}, database, positions);
        if (file.endsWith(".sgf")) {
            addSources(games, folder, database);
            timeLookUps(" with three sources", database, positions);
            timeLookUps(" by player", database, positions, {.player = "Player 7"});
            timeLookUps(" by years", database, positions, someYears);
            timeLists(database);
        }
        QFile::remove(database);
    }

    if (!isWanted("findings"))
        return 0;
    writeFindings(games, folder.filePath("million.db"), 1'000'000);
    timeImport("a million findings", folder.filePath("million.db"), folder.filePath("findings.sqlite"));
    timeLookUps({}, folder.filePath("findings.sqlite"), positions);
    timeCommand("export",
                {"export", folder.filePath("out.db"), "--database", folder.filePath("findings.sqlite")});
    timeMigration(folder.filePath("findings.sqlite"), folder.filePath("old.sqlite"));
}
