#include "core/record/formats/encodings.h"
#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"
#include "tests/support/positions.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

QByteArray encoded(const char* encoding, const QString& text)
{
    return Codec(encoding).encode(text);
}

GameRecord gameOf(const QByteArray& bytes)
{
    return readSgf(bytes).games.value(0);
}

} // namespace

class SgfTest : public QObject {
    Q_OBJECT

private slots:
    void habits_data()
    {
        QTest::addColumn<QByteArray>("sgf");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* name, const QByteArray& sgf, const char* line,
                            const char* error = "") { QTest::newRow(name) << sgf << line << error; };
        row("no size", "(;GM[1];B[hh];W[jg])", "h8j9");
        row("passes", "(;SZ[15];B[];W[tt])", "passpass");
        row("tt is a corner", "(;SZ[20:20];B[tt])", "t1");
        row("moves in the root", "(;B[hh]W[jg]SZ[20]B[aa])", "h13j14a20");
        row("empty nodes", "(;;B[hh];;W[jg];)", "h8j9");
        row("empty variation", "(;B[hh](;)(;W[jg]))", "h8");
        row("digits in names", "(;B[hh]5A[aa];W[jg])", "h8j9");
        row("long names", "(;SiZe[9];Black[aa];w[bb])", "a9b8");
        row("mail", "Hi (;-) see\n> (;B[hh]\n> ;W[jg])\nBye (Li)", "h8j9");
        row("escapes", R"x((;C[a\];B[aa\]\\];B[jg]))x", "j9");
        row("UTF-16", "\xff\xfe" + encoded("UTF-16LE", "(;CA[UTF-8]C[黑];B[jg])"), "j9");
        row("false UTF-16", "(;CA[UTF-16];B[jg])", "j9");
        row("cut off", "(;B[hh]\n;W[jg];B[a", "h8j9", "Line 2: The file ends in the middle of a game.");
        row("damaged", "(;B[hh]#?;W[jg])", "h8", "Line 1: Cannot read “#?;W[jg])”.");
        row("off the board", "(;B[hh](;W[pp];B[aa])(;W[jg]))", "h8j9",
            "Line 1: “pp” is not a point of the 15×15 board.");
        row("one bad game", "(;SZ[30];B[aa])(;B[jg])", "j9",
            "A board of 30×30 cannot be opened. Boards are square, from 5×5 to 22×22.");
    }

    void habits()
    {
        QFETCH(QByteArray, sgf);
        const ReadResult result = readSgf(sgf);
        QTEST(result.error, "error");
        QCOMPARE(result.games.size(), 1);
        QTEST(toQString(result.games.first().mainLine()), "line");
    }

    void movesSurviveTheWrongEncoding_data()
    {
        QTest::addColumn<QByteArray>("declared");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("second byte is a backslash") << QByteArray("UTF-8") << encoded("Big5", "成功");
        QTest::newRow("second byte is a bracket") << QByteArray("UTF-8") << encoded("Big5", "也許包");
        QTest::newRow("bracket becomes a second byte") << QByteArray("gb2312") << QString("好").toUtf8();
    }

    void movesSurviveTheWrongEncoding()
    {
        QFETCH(QByteArray, declared);
        QFETCH(QByteArray, text);
        const QByteArray sgf = "(;CA[" + declared + "]PB[*]SZ[20];B[hh]C[*](;W[jg]C[*])(;C[*]W[aa]C[*]))";
        const ReadResult result = readSgf(QByteArray(sgf).replace('*', text));
        QCOMPARE(result.error, "");
        QVERIFY(result.hasBadText);
        QCOMPARE(toQString(result.games.first().mainLine()), "h13j14");
        QCOMPARE(result.games.first().tree.moveCount(), 3);
    }

    void decodesBeforeParsing()
    {
        const QString text = "也許A[1\\]成功";
        for (const ReadResult& result :
             {readSgf(encoded("Big5", "(;CA[big5]C[" + text + "])")),
              readSgf(encoded("Big5", "(;CA[UTF-8]C[" + text + "])"), {.encoding = "Big5"})}) {
            QVERIFY(!result.hasBadText);
            QCOMPARE(result.games.value(0).tree.value(NodeId::Root, "C"), "也許A[1]成功");
        }
        QCOMPARE(gameOf(encoded("GBK", "(;CA[gb2312]PB[濤])")).playerName(Stone::Black), "濤");
    }

    void textAndRepeats()
    {
        const GameTree tree = gameOf("(;C[title\bone\r\nt\\\r\nwo]LB[aa:x]LB[bb:y])").tree;
        QCOMPARE(tree.value(NodeId::Root, "C"), "title\none\ntwo");
        QCOMPARE(tree.values(NodeId::Root, "LB"), QStringList({"aa:x", "bb:y"}));
    }

    void setUpStones()
    {
        const GameRecord game = gameOf("(;AB[aa:ba][jg]AW[hh]PL[B];AE[aa])");
        const Position position = setUp("a15b15j9", "h8", Stone::Black);
        QVERIFY(game.positionAt(NodeId::Root) == position);
        QVERIFY(game.positionAt(game.tree.endOfLine(NodeId::Root)) == setUp("b15j9", "h8", Stone::White));
        QVERIFY(gameOf(writeSgf(GameRecord::fromPosition(position))).positionAt(NodeId::Root) == position);
    }

    void rules()
    {
        for (const Rule rule : allRules)
            QVERIFY(gameOf(writeSgf({{rule, 9}})).variant == Variant({rule, 9}));
        QCOMPARE(gameOf("(;RU[4])").variant.rule, Rule::Renju);
        QCOMPARE(gameOf("(;RU[Soosyrv-8])").variant.rule, Rule::Renju);

        GameRecord game = gameOf("(;RU[Club])");
        game.variant.rule = Rule::Caro;
        game = gameOf(writeSgf(game));
        QCOMPARE(game.variant.rule, Rule::Caro);
        QCOMPARE(game.tree.value(NodeId::Root, "RU"), "Club");
    }

    void keepsWhatItDoesNotKnow()
    {
        const QByteArray sgf = "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]XY[1][\\]];B[hh]TE[time]HO[1]\n"
                               "(;W[jg]ZZ[]\n(;B[aa])\n(;N[黑]))\n(;W[]))\n";
        QCOMPARE(writeSgf(gameOf(sgf)), sgf);
    }

    void doubleByteEncodingsAreAlikeOnEveryPlatform()
    {
        for (const auto& [name, bytes] : {std::pair{"gb2312", "\xce\xe5\xd7\xd3"},
                                          {"cp950", "\xa4\xad\xa4\x6c"},
                                          {"Shift_JIS", "\x8c\xdc\x8e\x71"}}) {
            Codec codec(name);
            QCOMPARE(codec.encode("五子"), bytes);
            QCOMPARE(codec.decode(bytes), "五子");
            QVERIFY(!codec.hasMetBadText());
            codec.decode(QByteArray(bytes).chopped(1));
            QVERIFY(codec.hasMetBadText());
        }
    }
};

QTEST_GUILESS_MAIN(SgfTest)
#include "tst_sgf.moc"
