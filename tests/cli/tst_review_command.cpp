#include "core/study/stored_review.h"
#include "core/support/replacement.h"
#include "core/support/safe_files.h"
#include "tests/match/fake_engine.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// The second game has a stone on a stone, and the fourth no moves.
constexpr const char* collection = "(;PB[Ann]PW[Bo];B[hh];W[aa])(;B[hh];W[hh])(;B[hh];W[hg];B[ao])(;)";

/// For each game of the file, whether it holds a whole review.
QString reviewsIn(const QString& path)
{
    QString marks;
    for (const Games games = readRecordFile(path).games; const GameRecord& game : games)
        marks += readReview(game).isComplete() ? u'y' : u'n';
    return marks;
}

/// "1:2" for move 2 of game 1, "1:sum" and "1:error".
QString outlineOf(const CliRun& run)
{
    QStringList parts;
    for (const QList<QJsonObject> lines = run.objects(); const QJsonObject& line : lines) {
        const QString other = line.contains("summary") ? "sum" : "error";
        parts << QString::number(line["game"].toInt()) + u':' +
                     (line.contains("number") ? QString::number(line["number"].toInt()) : other);
    }
    return parts.join(u' ');
}

#ifdef Q_OS_UNIX
/// A review of more games, in a.sgf, than it has time for. Only on Unix can a test press Ctrl+C.
struct LongReview {
    /// Returns once the first game is reviewed.
    bool start(const QString& out)
    {
        const QString path =
            putFile(folder, "a.sgf", QByteArray("(;B[hh];W[hg];B[ig];W[gi])").repeated(2000));
        process.start(WUZI_CLI, {"review", "--all", "--out", folder.filePath(out), path});
        return process.waitForReadyRead(120'000);
    }

    bool interrupt()
    {
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        return process.waitForFinished(120'000);
    }

    bool hasAllItReportedIn(const QString& name)
    {
        return reviewsIn(folder.filePath(name)).count(u'y') ==
               process.readAllStandardOutput().count("Accuracy");
    }

    QTemporaryDir folder;
    QProcess process;
};
#endif

} // namespace

class ReviewCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aBadGameOrFileDoesNotStopTheRest()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", collection);
        const CliRun all = runCli({"review", "--json", "--all", path});
        QCOMPARE(outlineOf(all), "1:1 1:2 1:sum 2:1 2:sum 3:1 3:2 3:3 3:sum 4:error");
        QCOMPARE(all.status, 1);
        QVERIFY2(all.err.contains("Game 2: The review ends before move 2"), qPrintable(all.err));
        QCOMPARE(all.objects()[2]["black"].toString(), "Ann");

        const CliRun two = runCli({"review", "--json", folder.filePath("missing.sgf"), path});
        QCOMPARE(outlineOf(two), "1:1 1:2 1:sum");
        QCOMPARE(two.objects().first()["file"].toString(), path);
        QCOMPARE(two.status, 1);

        const CliRun crashing =
            runCli({"review", "--json", "--game", "1,3", "--engine", fakeEngine(folder, "crashes"), path});
        QCOMPARE(outlineOf(crashing), "1:error 3:error");
    }

    void theOutputIsNotReadAmongOthers()
    {
        const QTemporaryDir folder;
        const QString out = putFile(folder, "out.sgf", "(;B[hh])");
        QCOMPARE(runCli({"review", "--all", "--out", out, putFile(folder, "a.sgf", "(;B[hh])"), out}).status,
                 1);
        QCOMPARE(bytesOf(out), "(;B[hh])");
    }

    void gamesAreChosenByNumbersAndRanges()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", collection);
        QCOMPARE(outlineOf(runCli({"review", "--json", "--game", "3-4,1", path})),
                 "1:1 1:2 1:sum 3:1 3:2 3:3 3:sum 4:error");
        QCOMPARE(outlineOf(runCli({"review", "--json", "--game", "1", path})), "0:1 0:2");
        QCOMPARE(runCli({"review", "--game", "4-9", path}).status, 1);
        for (const char* bad : {"0", "5", "3-2", "1,,2", "x", "1-2-3"})
            QCOMPARE(runCli({"review", "--game", bad, path}).status, 2);
    }

    void theReviewsAreWrittenUnderTheRuleForReplacing()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", collection);
        const QString out = folder.filePath("out.sgf");
        QCOMPARE(runCli({"review", "--game", "1,3", "--out", out, path}).status, 0);
        QCOMPARE(reviewsIn(out), "yy");
        const CliRun refused = runCli({"review", "--out", out, path});
        QVERIFY(refused.status == 1 && refused.out.isEmpty() && refused.err.contains("--force"));
        QCOMPARE(runCli({"review", "--out", out, "--force", path}).status, 0);
        QCOMPARE(reviewsIn(out), "y");
        QCOMPARE(runCli({"review", "--game", "3", "--out", path, path}).status, 0);
        QCOMPARE(reviewsIn(path), "nnyn");
        QCOMPARE(runCli({"review", "--out", folder.filePath("out.lib"), path}).status, 2);
    }

#ifdef Q_OS_UNIX
    void ctrlCKeepsWhatIsDone()
    {
        LongReview review;
        QVERIFY(review.start("a.sgf") && review.interrupt());
        const QString marks = reviewsIn(review.folder.filePath("a.sgf"));
        QVERIFY(marks.size() == 2000 && marks.startsWith(u'y') && marks.endsWith(u'n'));
        QVERIFY(review.hasAllItReportedIn("a.sgf"));
    }

    void theReviewsGoBesideAFileThatIsChangedMeanwhile()
    {
        LongReview review;
        QVERIFY(review.start("a.sgf"));
        const QString path = putFile(review.folder, "a.sgf", "(;B[hh]C[note])");
        QVERIFY(review.interrupt());
        QCOMPARE(bytesOf(path), "(;B[hh]C[note])");
        QVERIFY(review.process.readAllStandardError().contains("a-2.sgf"));
        QVERIFY(review.hasAllItReportedIn("a-2.sgf"));
    }

    void theReviewsGoBesideTheEmptyFileOfAMatchBegunMeanwhile()
    {
        LongReview review;
        QVERIFY(review.start("b.sgf"));
        const QString path = putFile(review.folder, "b.sgf", {});
        StoreLock match(matchLockNameOf(path));
        QVERIFY(match.take() == StoreLock::State::Held);
        QVERIFY(review.interrupt());
        QCOMPARE(bytesOf(path), "");
        QVERIFY(review.hasAllItReportedIn("b-2.sgf"));
    }
#endif
};

QTEST_GUILESS_MAIN(ReviewCommandTest)
#include "tst_review_command.moc"
