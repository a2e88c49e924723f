#include "tests/support/cli_run.h"

#include <QTest>

using namespace wuzi::test;

class ConvertTest : public QObject {
    Q_OBJECT

    QString file(const QString& name, const QByteArray& bytes) const
    {
        QFile out(m_folder.filePath(name));
        return out.open(QIODevice::WriteOnly) && out.write(bytes) >= 0 ? out.fileName() : QString();
    }

    static QByteArray contents(const QString& path)
    {
        QFile in(path);
        return in.open(QIODevice::ReadOnly) ? in.readAll() : QByteArray();
    }

    QTemporaryDir m_folder;

private slots:
    void infoListsEachGame()
    {
        const QString path =
            file("棋谱.SGF", "(;RU[Renju]PB[甲\x1b[2J]PW[b]RE[W+R];B[hh](;W[jg])(;W[aa]))(;SZ[9])");
        const CliRun run = runCli({"info", "--json", path});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.objects().size(), 2);
        QCOMPARE(run.objects().first(), QJsonObject({{"size", 15},
                                                     {"rule", "renju"},
                                                     {"black", "甲\x1b[2J"},
                                                     {"white", "b"},
                                                     {"result", "white"},
                                                     {"nodes", 3},
                                                     {"main_line", "h8j9"}}));
        QVERIFY(!runCli({"info", path}).out.contains(u'\x1b'));
    }

    void optionsFillWhatTheFileLeavesOut()
    {
        const QString openings = file("openings.txt", "0,-10");
        QVERIFY(runCli({"info", openings}).err.contains("--size"));
        QCOMPARE(runCli({"info", "--json", "--size", "20", openings}).objects().value(0)["main_line"], "k20");

        const QString gbk = file("gbk.sgf", "(;PB[\xba\xda];B[jg])");
        const CliRun run = runCli({"info", gbk});
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("--encoding"));
        QCOMPARE(runCli({"info", "--json", "--encoding", "gbk", gbk}).objects().value(0)["black"], "黑");
        QCOMPARE(runCli({"info", "--encoding", "none", gbk}).status, 2);
    }

    void convertSaysWhatItDrops()
    {
        const QString target = m_folder.filePath("out.txt");
        const CliRun run = runCli({"convert", file("in.sgf", "(;B[hh]C[x](;W[jg])(;W[aa]))"), target});
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("variations, comments"));
        QCOMPARE(contents(target), "h8j9\n");
    }

    void aLibraryIsRenjuUnlessToldOtherwise()
    {
        const QString library = file("a.lib", QByteArray::fromHex("7840"));
        const QString target = m_folder.filePath("library.sgf");
        QCOMPARE(runCli({"convert", library, target}).err, "");
        QVERIFY(contents(target).contains("WZGUESS[renju]"));
        QCOMPARE(runCli({"convert", "--force", target, library}).err, "");
        runCli({"convert", "--force", "--rule", "standard", library, target});
        QVERIFY(contents(target).contains("RU[standard]"));
        QVERIFY(runCli({"convert", "--force", target, library}).err.contains("the rule"));
    }

    void writingOverTheInputKeepsItsNotes()
    {
        const QString path = file("notes.sgf", "Notes by Anna.\n(;GM[1];B[hh])\nWhite should block.\n");
        QCOMPARE(runCli({"convert", path, path}).status, 0);
        QVERIFY(contents(path).startsWith("Notes by Anna.\n(;GM[1]"));
        QVERIFY(contents(path).endsWith(")\nWhite should block.\n"));

        const QByteArray timedOut = "Piskvorky 15x15, 0:0, 0\n8,8,0\n15\n";
        const QString psq = file("late.psq", timedOut);
        QCOMPARE(runCli({"convert", psq, psq}).status, 1);
        QCOMPARE(contents(psq), timedOut);
    }

    void noNameSteersTheTerminal()
    {
        const QString name = QString("a%1b%2").arg(QChar(0x202e), QChar(0x9b));
        const QString path = file("names.sgf", "(;PB[" + name.toUtf8() + "])");
        const CliRun json = runCli({"info", "--json", path});
        QCOMPARE(json.objects().value(0)["black"], name);
        for (const QString& out : {json.out, runCli({"info", path}).out})
            QVERIFY(!out.contains(QChar(0x202e)) && !out.contains(QChar(0x9b)));
    }

    void badInputLosesNothing()
    {
        const QString cut = file("cut.sgf", "(;B[jg];W[");
        const QString old = file("old.pos", "old");
        QCOMPARE(runCli({"convert", cut, cut}).status, 1);
        QCOMPARE(contents(cut), "(;B[jg];W[");
        QCOMPARE(runCli({"convert", file("wide.sgf", "(;SZ[20];B[aa])"), old, "--force"}).status, 1);
        QCOMPARE(runCli({"convert", m_folder.filePath("absent.sgf"), old, "--force"}).status, 1);
        QCOMPARE(contents(old), "old");
        QCOMPARE(runCli({"convert", "--force", cut, old}).status, 1);
        QCOMPARE(contents(old).toHex(), "0163");
        QCOMPARE(runCli({"convert", old, m_folder.filePath("absent/a.sgf")}).status, 1);
        QCOMPARE(runCli({"convert", old, m_folder.filePath("a.doc")}).status, 2);
    }

    void aMergeNamesWhatItDropsAndNoInputBecomesLess()
    {
        const QByteArray games =
            "(;PB[A]PW[B]RE[B+R];B[hh];W[hg])(;PB[C]BR[2100]PW[D]RO[3]PC[Riga]RE[W+T];B[hh];W[ig])"
            "(;GN[Problem 7]RE[0];B[hh];W[jf])";
        const QString three = file("three.sgf", games);
        const QString one = file("one.sgf", "(;PB[Ann]PW[Bob]BR[1800];B[hh];W[hg];B[ig])");
        const CliRun run = runCli({"convert", three, one, three});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("ranks, rounds, places, results, the games’ names"), qPrintable(run.err));
        QCOMPARE(contents(three), games);
        QCOMPARE(runCli({"convert", three, one, one}).status, 1);

        const QString bare = file("bare.sgf", "(;B[hh];W[hg])(;B[hh];W[ig])");
        QCOMPARE(runCli({"convert", bare, one, bare}).status, 1);
        // A tree that only grows is its own source, and loses nothing.
        QCOMPARE(runCli({"convert", one, three, one}).status, 0);
        QVERIFY(contents(one).contains("BR[1800]") && contents(one).contains("W[jf]"));
    }

    void severalInputsAreMerged()
    {
        const QString first = file("first.sgf", "(;B[hh];W[hg]C[one])");
        const QString second = file("second.sgf", "(;B[hh];W[hi]C[two];B[gi])");
        const QString both = m_folder.filePath("both.sgf");
        QCOMPARE(runCli({"convert", first, second, both}).status, 0);
        QCOMPARE(runCli({"info", "--json", both}).objects().value(0)["nodes"], 3);
        QVERIFY(contents(both).contains("one\n\ntwo"));

        const CliRun refused = runCli({"convert", first, file("small.sgf", "(;SZ[9];B[aa])"), both});
        QVERIFY(refused.status == 1 && refused.err.contains("9×9"));
        QVERIFY(contents(both).contains("one\n\ntwo"));
    }
};

QTEST_GUILESS_MAIN(ConvertTest)
#include "tst_convert.moc"
