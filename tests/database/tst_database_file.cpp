#include "core/database/database_service.h"
#include "core/database/finding_store.h"
#include "core/database/sql.h"
#include "core/database/waiting_findings.h"
#include "core/rules/mirrors.h"
#include "tests/database/scratch_database.h"
#include "tests/support/positions.h"

#include <QSignalSpy>
#include <QTest>

#include <future>

using namespace wuzi;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace {

constexpr int pageBytes = 4096;

Discovery estimateAfter(const Position& position)
{
    return {position, {{.chance = 0.6, .depth = 12, .line = {at("a1")}}}};
}

/// Returns how many findings the database then has.
qint64 fill(const ScratchDatabase& scratch)
{
    qint64 count = 0;
    scratch.use([&](Database& database) {
        for (const Point point : distinctPoints(played("h8j9")))
            keepDiscovery(database, estimateAfter(played("h8j9" + toString(point))));
        count = FindingStore(database).count();
    });
    return count;
}

/// Returns the bytes that are left.
QByteArray cutShort(const QString& path)
{
    const QByteArray bytes = bytesOf(path).chopped(pageBytes);
    replaceFile(path, bytes);
    return bytes;
}

struct Reading {
    Database::Report report;
    qint64 findings = 0;
};

Reading readAll(const QString& path, Database::Access access = Database::Access::Read)
{
    Reading reading;
    reading.report = Database::use(path, access, [&](Database& database) {
        reading.findings = 0;
        FindingStore(database).forEach(
            [&](const Placement& /*place*/, const Opinions& /*opinions*/) { return ++reading.findings > 0; });
    });
    return reading;
}

QStringList filesIn(const QTemporaryDir& folder)
{
    return QDir(folder.path()).entryList(QDir::Files);
}

QStringList filesSetAside(const ScratchDatabase& scratch)
{
    return QDir(scratch.folder.path()).entryList({"*.damaged-*[0-9]"});
}

} // namespace

class DatabaseFileTest : public QObject {
    Q_OBJECT

private slots:
    void aFileThatWasReadOnlyOnceCanBeWrittenAgain()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimateAfter(played("h8")));
        const QFile::Permissions usual = QFile::permissions(scratch.path);
        QVERIFY(QFile::setPermissions(scratch.path, QFile::ReadOwner));
        QCOMPARE(Database::use(scratch.path, Database::Access::Read, [](Database& /*database*/) {}).error,
                 "");
        QVERIFY(QFile::setPermissions(scratch.path, usual));
        QCOMPARE(
            Database::use(scratch.path, Database::Access::Write,
                          [](Database& database) { keepDiscovery(database, estimateAfter(played("h7"))); })
                .error,
            "");
    }

    void aDamagedPageCostsOnlyItsOwnFindings()
    {
        const ScratchDatabase scratch;
        const qint64 before = fill(scratch);
        const QByteArray bytes = bytesOf(scratch.path).chopped(pageBytes) + QByteArray(pageBytes, 'x');
        replaceFile(scratch.path, bytes);

        const auto [report, after] = readAll(scratch.path);
        QCOMPARE(report.error, "");
        QVERIFY(report.notice.contains("set aside"));
        QVERIFY(after > before / 2 && after < before);
        QCOMPARE(bytesOf(scratch.folder.filePath(filesSetAside(scratch).value(0))), bytes);
    }

    void readersThatMeetDamageTogetherRescueOnce()
    {
        const ScratchDatabase sound;
        const qint64 before = fill(sound);
        for (int round = 0; round < 20; ++round) {
            const ScratchDatabase scratch;
            QFile::copy(sound.path, scratch.path);
            const QByteArray damaged = cutShort(scratch.path);
            std::array<std::future<Reading>, 4> readers;
            for (auto& reader : readers)
                reader = std::async(std::launch::async, [&] { return readAll(scratch.path); });
            int notices = 0;
            for (auto& reader : readers) {
                const auto [report, findings] = reader.get();
                QCOMPARE(report.error, "");
                QVERIFY(findings > before / 2);
                notices += report.notice.isEmpty() ? 0 : 1;
            }
            QCOMPARE(notices, 1);
            QCOMPARE(filesSetAside(scratch).size(), 1);
            QCOMPARE(bytesOf(scratch.folder.filePath(filesSetAside(scratch).first())), damaged);
        }
    }

    void aRescueThatFailsSaysSoAndIsTriedAgain()
    {
        const ScratchDatabase scratch;
        const qint64 before = fill(scratch);
        const QByteArray damaged = cutShort(scratch.path);
        // A folder stands where the new file is made.
        QVERIFY(QDir().mkdir(scratch.path + ".rescuing"));
        QVERIFY(readAll(scratch.path).report.error.contains("rescue failed"));
        QVERIFY(QDir().rmdir(scratch.path + ".rescuing"));
        if (FullDisk::isPossible) {
            const FullDisk full;
            QVERIFY(readAll(scratch.path).report.error.contains("disk is full"));
        }
        QCOMPARE(bytesOf(scratch.path), damaged);
        QVERIFY(filesSetAside(scratch).isEmpty());
        QVERIFY(readAll(scratch.path).findings > before / 2);
    }

    void aNamedDatabaseIsRescuedOnlyByAWriter()
    {
        ScratchDatabase scratch;
        scratch.path = scratch.folder.filePath("club [1].db");
        const qint64 before = fill(scratch);
        const QByteArray damaged = cutShort(scratch.path);
        QVERIFY(readAll(scratch.path, Database::Access::Inspect).report.error.contains("It is damaged."));
        QCOMPARE(bytesOf(scratch.path), damaged);
        QVERIFY(readAll(scratch.path, Database::Access::Write).findings > before / 2);
    }

    void onlyTheUsualNameMakesAFileWithoutAHeaderWuzis()
    {
        const QByteArray rapfiFile = QByteArray::fromHex("01000000 0500 000f0f0707 0500 6c25752700");
        for (const QByteArray& bytes : {QByteArray("(;B[hh])"), QByteArray("x"), rapfiFile}) {
            const ScratchDatabase scratch;
            const QString path = putFile(scratch.folder, "mine.db", bytes);
            QVERIFY(!readAll(path, Database::Access::Write).report.error.isEmpty());
            QCOMPARE(bytesOf(path), bytes);
            QCOMPARE(filesIn(scratch.folder), QStringList{"mine.db"});

            replaceFile(scratch.path, bytes);
            const Database::Report report = readAll(scratch.path).report;
            QCOMPARE(report.error, "");
            QVERIFY(report.notice.contains("set aside"));
        }
    }

    void noReaderOpensTheDatabaseInUse()
    {
        ScratchDatabase scratch;
        scratch.path = scratch.folder.filePath("games.db");
        putFile(scratch.folder, "a.sgf", "(;B[hh];W[hg])");
        const ImportResult result = scratch.import({scratch.folder.path()});
        QCOMPARE(result.problems, QStringList());
        QCOMPARE(result.games, 1);

        QStringList names{scratch.path, scratch.path + "-wal", scratch.path + "-shm"};
#ifdef Q_OS_UNIX
        names << scratch.folder.filePath("link.sgf");
        QVERIFY(QFile::link(scratch.path, names.last()));
#endif
        QCOMPARE(scratch.import(names).problems.filter("database in use").size(), names.size());
        const DatabaseService service(scratch.path);
        QVERIFY(readRecordFile(scratch.path).error.contains("database in use"));
    }

    void findingsOutlastALockAndAQuit()
    {
        const std::array positions{played("h8h9"), played("h8i9j9", {Rule::Renju, 15}),
                                   played("h8h9h7h6pass", {Rule::Renju}), played("c3", {.size = 9})};
        const ScratchDatabase unhindered;
        const ScratchDatabase scratch;
        const auto discoveryAt = [](const Position& position) {
            return Discovery{
                position,
                {{SideResult::Win, true, 7, 1, Finding::Bound::Exact, 3, "Rapfi", {at("a1"), at("b2")}}},
                true,
                2s};
        };
        scratch.use([&](Database& database) {
            const Transaction lock(database);
            DatabaseService service(scratch.path);
            const QSignalSpy problems(&service, &DatabaseService::problem);
            for (const Position& position : positions)
                service.keep(discoveryAt(position));
            service.waitUntilWritten();
            QCoreApplication::processEvents();
            QVERIFY(problems.isEmpty());
        });
        QCOMPARE(filesMarked(scratch.path, ".waiting-").size(), std::ssize(positions));
        for (const Position& position : positions)
            unhindered.keep(discoveryAt(position));
        QCOMPARE(readAll(scratch.path).findings, readAll(unhindered.path).findings);
        for (const Position& position : positions)
            QVERIFY(scratch.explore(position).table.view().ofPosition ==
                    unhindered.explore(position).table.view().ofPosition);
        QCOMPARE(filesIn(scratch.folder), QStringList{"positions.sqlite"});
    }

    void aHurriedWriterStopsWaitingForALock()
    {
        const ScratchDatabase scratch;
        scratch.use([&](Database& database) {
            const Transaction lock(database);
            const auto keep = [](Database& other) { keepOrLeaveWaiting(other, estimateAfter(played("h8"))); };
            const LockPatience patience{std::chrono::hours{1}, [] { return true; }};
            QVERIFY(Database::use(scratch.path, Database::Access::Write, keep, patience).isBusy);
        });
        QCOMPARE(scratch.explore(played("h8")).table.view().ofPosition.at(0).depth, 12);
    }

    void aDamagedWaitingFileIsSetAside()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimateAfter(played("h8")));
        const QString waiting = putFile(scratch.folder, "positions.sqlite.waiting-1.json", "{");
        QCOMPARE(readAll(scratch.path).findings, 2);
        QCOMPARE(timesSetAside(waiting), 1);
    }
};

QTEST_GUILESS_MAIN(DatabaseFileTest)
#include "tst_database_file.moc"
