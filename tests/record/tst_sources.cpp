#include "core/record/formats.h"
#include "core/record/move_text.h"
#include "core/record/record_patch.h"
#include "tests/support/records.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// "rule|moves|Black|White|result", for the first game.
QString gist(const ReadResult& read)
{
    const GameRecord game = read.games.value(0);
    return QStringList{QString::fromUtf8(ruleName(game.variant.rule)), toQString(game.mainLine()),
                       game.playerName(Stone::Black), game.playerName(Stone::White),
                       game.tree.value(NodeId::Root, "RE")}
        .join(u'|');
}

QByteArray playOk(const QByteArray& turns, const QByteArray& type = "61")
{
    return "[Black \"ann\"]\n[White \"bo\"]\n[GameType \"" + type + ",15\"]\n\n" + turns + '\n';
}

QByteArray rif(const QByteArray& tables, const QByteArray& attributes)
{
    return "<database>" + tables + "<games><game " + attributes +
           "><move>h8</move></game></games></database>";
}

QString dateIn(const QByteArray& file)
{
    return readRecords(file, {}).games.value(0).tree.value(NodeId::Root, "DT");
}

} // namespace

/// What other programs mean by their files.
class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void meaning_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("gist");
        QTest::addColumn<QString>("notice");
        const auto row = [](const char* name, const QByteArray& bytes, const char* gist,
                            const char* notice = "") { QTest::newRow(name) << bytes << gist << notice; };
        row("PlayOK plays on after a six",
            playOk("1. c8 j12 2. d8 white 3. -- k12 4. e8 l12 5. g8 a1 6. h8 m12 7. f8 n12 0-1"),
            "standard|c8j12d8k12e8l12g8a1h8m12f8n12|ann|bo|W+");
        row("PlayOK pass", playOk("1. h8 c3 2. j9 white 3. -- d3 4. -- e3 5. a15 f3 6. a13 g3 0-1"),
            "standard|h8c3j9d3passe3a15f3a13g3|ann|bo|W+");
        row("PlayOK pass after a swap", playOk("1. h8 c3 2. j9 black 3. -- d3 4. e3 1-0"),
            "standard|h8c3j9passd3e3|bo|ann|W+");
        row("PlayOK two passes", playOk("1. h8 c3 2. j9 white 3. -- d3 4. -- -- 1/2-1/2"),
            "standard|h8c3j9d3passpass|ann|bo|0");
        row("PlayOK five stones, then Black", playOk("1. h8 c3 2. j9 d3 3. a1 -- 4. black e3 5. -- f3 1-0"),
            "standard|h8c3j9d3a1e3passf3|ann|bo|B+");
        row("PlayOK five stones, then White", playOk("1. h8 c3 2. j9 d3 3. a1 -- 4. white -- 5. e3 b2 1-0"),
            "standard|h8c3j9d3a1e3b2|bo|ann|W+");
        row("PlayOK Renju pass",
            playOk("1. h8 -- 2. h9 -- 3. h7 black 4. h6 i8 5. -- j8 6. j8 -- 7. g8 -- 8. g7 1-0", "60"),
            "renju|h8h9h7h6j8g8passg7|bo|ann|W+");
        row("PlayOK out of turn", playOk("1. h8 c3 2. j9 white 3. d3 e3 0-1"),
            "standard|h8c3j9d3e3|ann|bo|W+", "do not take turns");
        row("PlayOK other type", playOk("1. h8 1-0", "60"), "standard|h8|ann|bo|B+", "game type “60”");

        const QByteArray rules = R"(<rule id="1" name="Freestyle gomoku" category="1"/>
            <rule id="2" name="Renju-like" category="2"/><rule id="3" name="Swap gomoku + Taraguchi-10"/>)";
        row("RenjuNet category 1", rif(rules, "rule='1'"), "renju|h8|||");
        row("RenjuNet category 2", rif(rules, "rule='2'"), "standard|h8|||");
        row("RenjuNet no category", rif(rules, "rule='3'"), "renju|h8|||");
        row("RenjuNet native name", rif("<player id='1' native_name='甲'/>", "black='1'"), "renju|h8|甲||");
        row("classic", "(;RU[Classic];B[hh])", "renju|h8|||");
        row("classic gomoku", "(;RU[Classic Gomoku];B[hh])", "standard|h8|||");
        row("unknown rule", "(;RU[Japanese];B[hh])", "freestyle|h8|||", "“Japanese” is not known");

        const QByteArray pos = QByteArray::fromHex("0170");
        row("7#0#Ann#Bob#0#1.pos", pos, "renju|h8|Ann|Bob|W+F");
        row("7#1#Ann#Bob#1#5.pos", pos, "renju|h8|Ann|Bob|B+R");
        row("7#2#Ann#Bob#3#8.pos", pos, "renju|h8|Ann|Bob|W+T");
        row("7#1#Ann#Bob#0#0.pos", pos, "renju|h8|Ann|Bob|");
        row("Piskvork's people", "Piskvorky 15x15, 0:11, 0\n8,8,0\nhomo-1\npbrain-pela.exe\n0\n",
            "freestyle|h8||pbrain-pela.exe|");

        row("Gomocalc", "https://www.gomocalc.com/#/h8j9i7\n", "freestyle|h8j9i7|||");
        row("Gomocalc in a sentence", "看这局：gomocalc.com/#/H8J9。", "freestyle|h8j9|||");
        row("RenjuPortal", "https://renjuportal.com/board?mvs=779688", "renju|h8j9i7|||");
        row("older RenjuPortal", "v1.renjuportal.com/board/?x=1&mv=770EE0#top", "renju|h8a1o15|||");
        row("link and moves", "https://gomocalc.com/#/h8\ni9\n", "freestyle|h8|||", "without a link");

        row("doubled second byte", "(;CA[big5];B[hh]C[\xa6\xa8\xa5\\\\];W[hg];B[ih])", "freestyle|h8i8|||",
            "backslash");
        row("the same, recoded", "(;B[hh]C[成功\\](;W[hg];B[ih]))(;B[aa])", "freestyle|h8i8|||", "backslash");
        row("quoted SGF", "(;B[hh]C[黑\\];W[hg\\] is 好])", "freestyle|h8|||");
        row("stray bracket", "(;B[hh]);W[hg])", "freestyle|h8|||", "moves outside");

        const QByteArray five = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]";
        row("five and the result agree", "(;RE[B+]" + five + ')',
            "freestyle|a15a14b15b14c15c14d15d14e15|||B+");
        row("five against the result", "(;RE[W+R]" + five + ";W[oo])",
            "freestyle|a15a14b15b14c15c14d15d14e15o1|||W+R", "disagrees with a five");
        row("five in a draw", "(;B[hh])(;RE[0]AB[aa:da];B[ea])", "freestyle|h8|||", "in game 2.");
        row("a point twice", "(;B[aa])(;B[hh];W[hh])", "freestyle|a15|||", "has a stone in game 2.");
    }

    void meaning()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, notice);
        const ReadResult read = readRecords(bytes, QTest::currentDataTag());
        QCOMPARE(read.error, "");
        QTEST(gist(read), "gist");
        QCOMPARE(read.notices.isEmpty(), notice.isEmpty());
        QVERIFY2(read.notices.join(u' ').contains(notice), qPrintable(read.notices.join(u' ')));
    }

    void anEscapeInsideACharacterIsNamedAsTheCause()
    {
        const ReadResult read = readSgf("(;CA[big5];B[hh]C[\xa6\\]\xac\xb0];W[hg];B[ih])");
        QVERIFY(!read.error.isEmpty());
        QVERIFY(read.notices.value(0).contains("Big5"));
    }

    void aBadLinkSaysWhy()
    {
        QCOMPARE(readRecords("https://www.gomocalc.com/#/", {}).error, "Line 1: The link holds no moves.");
        QCOMPARE(readRecords("https://renjuportal.com/board?mvs=779", {}).error, "Line 1: Cannot read “9”.");
        QVERIFY(readRecords("https://www.gomocalc.com/#/h8t20", {}).needsLargerBoard);
    }

    void noticesAreFew()
    {
        QByteArray file;
        for (int count = 0; count < 50; ++count)
            file += "(;RU[club " + QByteArray::number(count) + "]RE[W+]AB[aa:ea])";
        const QStringList notices = readSgf(file).notices;
        QCOMPARE(notices.size(), 10);
        QVERIFY(notices.last().contains("50 in all"));
    }

    void datesAreIso()
    {
        const auto tournament = [](const QByteArray& attributes) {
            return dateIn(rif("<tournament id='1' " + attributes + "/>", "tournament='1'"));
        };
        QCOMPARE(tournament("year='1999' month='5' start='0000-00-00'"), "1999-05");
        QCOMPARE(tournament("year='1999' month='0' start='1999-00-00'"), "1999");
        QCOMPARE(tournament("year='1999' month='6' start='1999-05-31'"), "1999-05-31");
        QCOMPARE(tournament("year='0' start='0000-00-00'"), "");
        QCOMPARE(dateIn("[Date \"2026.06.22\"]\n[Time \"17:06:43\"]\n1. h8 *"), "2026-06-22");
        QCOMPARE(dateIn("[Date \"2026.??.??\"]\n1. h8 *"), "2026");
    }

    void piskvorkIsToldWhoIsAPerson()
    {
        const auto written = [](const QByteArray& names) {
            return formatForWriting("a.psq")->write({sgfGame("(;" + names + ";B[hh])")}, {});
        };
        QVERIFY(written("PB[Ann]PW[Bob]").endsWith("homo-Ann\r\nhomo-Bob\r\n-1\r\n"));
        QCOMPARE(written("PB[JUDE.ZIP]"),
                 "Piskvorky 15x15, 11:0, 0\r\n8,8,0\r\nJUDE.ZIP\r\nhomo-2\r\n-1\r\n");
    }

    void namesStayInTheirPlace()
    {
        const QString odd =
            QString("a%1b%2c%3d%4e").arg(QChar(0x202e), QChar(0x9b), QChar(0x2067), QChar(0x2028));
        QCOMPARE(printable(odd), "a\uFFFDb\uFFFDc\uFFFDd e");
        QCOMPARE(printable("黑 Ölz שלום"), "黑 Ölz שלום");
    }

    /// Version 0.1 read these turns as the stones alone, and its drafts name the nodes of that line.
    void editsMadeWithoutPlayOksPassesAreKept()
    {
        const GameRecord earlier = readRecords("h8c3j9d3e3", {}).games.value(0);
        GameRecord edited = earlier;
        const NodeId last = edited.tree.endOfLine(NodeId::Root);
        edited.tree.setValue(edited.tree.addChild(last, Stone::White, Point{0, 0}), "C", "mine");

        const GameRecord base = readRecords("1. h8 c3 2. j9 white 3. -- d3 4. -- e3", {}).games.value(0);
        const GameRecord restored = applyPatch(base, makePatch(earlier, edited)).value();
        QCOMPARE(writeSgf(restored), writeSgf(edited));
        QCOMPARE(writeSgf(applyPatch(base, makePatch(base, restored)).value()), writeSgf(edited));
    }
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "tst_sources.moc"
