#include "core/support/line_reader.h"
#include "core/support/replacement.h"
#include "core/support/task.h"
#include "core/support/worker.h"
#include "tests/support/files.h"

#include <QBuffer>
#include <QLoggingCategory>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

class SupportTest : public QObject {
    Q_OBJECT

private slots:
    void linesEndInAnyWayAndArriveInAnyPieces()
    {
        const QByteArray input = "one\r\ntwo\rthree\n\nmuch too long\nlast";
        for (qsizetype cut = 0; cut <= input.size(); ++cut) {
            LineSplitter splitter(5);
            splitter.feed(input.first(cut));
            splitter.feed(input.sliced(cut));
            splitter.finish();
            QByteArrayList lines;
            while (splitter.hasLine())
                lines << splitter.take();
            QCOMPARE(lines.join('|'), "one|two|three||much |last");
        }
    }

    void aReaderFollowsTheByteOrderMark()
    {
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            QByteArray bytes =
                QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString("五子\r\n五子棋盘"));
            QBuffer buffer(&bytes);
            buffer.open(QIODevice::ReadOnly);
            LineReader reader(2, &buffer);
            QCOMPARE(reader.next(), "五子");
            QCOMPARE(reader.next(), "五子棋");
            QVERIFY(!reader.next());
        }
    }

    void onlyTheLatestTaskIsHeard()
    {
        Worker worker;
        Task<int> job(&worker);
        QList<int> heard;
        for (const int number : {1, 2}) {
            job.start([number](const Progress& /*progress*/) { return number; },
                      [&](int result) { heard << result; });
            worker.waitForDone();
        }
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard, QList{2});
    }

    void aFileThatIsHeldForAMomentIsTriedAgain()
    {
        // A folder stands in the file's place until the first failure is logged.
        const QTemporaryDir folder;
        static QString path;
        path = folder.filePath("a");
        QVERIFY(QDir().mkdir(path));
        QVERIFY(!replaceFile(path, "new").isEmpty());
        QLoggingCategory::setFilterRules("wuzi.*.debug=true");
        const QtMessageHandler usual = qInstallMessageHandler(
            [](QtMsgType, const QMessageLogContext&, const QString&) { QDir().rmdir(path); });
        const QString error = replaceFile(path, "new");
        qInstallMessageHandler(usual);
        QLoggingCategory::setFilterRules({});
        QCOMPARE(error, "");
        QCOMPARE(bytesOf(path), "new");
    }

    void oneRuleSaysWhatMayBeReplaced()
    {
        const QTemporaryDir folder;
        const QString record = putFile(folder, "a.sgf", "(;B[hh])");
        const QString sameRecord = folder.path() + "/./a.sgf";
        const auto may = [](const QString& path, const Replacement& replacement) {
            return refusalToReplace(path, replacement).isEmpty();
        };
        QVERIFY(may(folder.filePath("new.sgf"), {}) && may(putFile(folder, "empty.sgf", ""), {}));
        QVERIFY(!may(record, {}) && may(record, {.isConfirmed = true}));
        QVERIFY(may(record, {.sources = {sameRecord}, .losesNothing = true}));
        QVERIFY(!may(record, {.sources = {sameRecord}, .isOnlyPicture = true}));
        QVERIFY(!may(record, {.sources = {putFile(folder, "b.sgf", "(;)")}, .losesNothing = true}));
        QVERIFY(may(putFile(folder, "a.png", "old"), {.isOnlyPicture = true}));
        QVERIFY(!may(putFile(folder, "a.db", "SQLite format 3"), {.isConfirmed = true}));
    }

    void aFullDiskIsNamedWhateverTheSize()
    {
        if (!FullDisk::isPossible)
            QSKIP("A disk cannot be filled here");
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a", "old");
        for (const qsizetype size : {100, 330'000}) {
            QString error;
            {
                const FullDisk full;
                error = replaceFile(path, QByteArray(size, 'x'));
            }
            QCOMPARE(error, qt_error_string(EFBIG));
            QCOMPARE(bytesOf(path), "old");
        }
    }
};

QTEST_GUILESS_MAIN(SupportTest)
#include "tst_support.moc"
