#include "core/study/stored_review.h"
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

    void theReviewsGoBesideAFileThatIsChangedMeanwhile()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path =
            putFile(folder, "a.sgf", QByteArray("(;B[hh];W[hg];B[ig];W[gi])").repeated(2000));
        QProcess process;
        process.start(WUZI_CLI, {"review", "--all", "--force", "--out", path, path});
        QVERIFY(process.waitForReadyRead(120'000));
        putFile(folder, "a.sgf", "(;B[hh]C[note])");
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(bytesOf(path), "(;B[hh]C[note])");
        QVERIFY(process.readAllStandardError().contains("a-2.sgf"));
        QCOMPARE(reviewsIn(folder.filePath("a-2.sgf")).count(u'y'),
                 process.readAllStandardOutput().count("Accuracy"));
#else
        QSKIP("A test cannot press Ctrl+C here");
#endif
    }

    void ctrlCKeepsWhatIsDone()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path =
            putFile(folder, "a.sgf", QByteArray("(;B[hh];W[hg];B[ig];W[gi])").repeated(2000));
        QProcess process;
        process.start(WUZI_CLI, {"review", "--all", "--out", path, path});
        QVERIFY(process.waitForReadyRead(120'000));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished(120'000));
        const QString marks = reviewsIn(path);
        QVERIFY(marks.size() == 2000 && marks.startsWith(u'y') && marks.endsWith(u'n'));
        QCOMPARE(marks.count(u'y'), process.readAllStandardOutput().count("Accuracy"));
#else
        QSKIP("A test cannot press Ctrl+C here");
#endif
    }
};

QTEST_GUILESS_MAIN(ReviewCommandTest)
#include "tst_review_command.moc"
