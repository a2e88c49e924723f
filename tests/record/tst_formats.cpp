#include "core/record/move_text.h"
#include "core/record/record_file.h"

#include <QFile>
#include <QStringEncoder>
#include <QTest>

using namespace wuzi;

namespace {

QByteArray library(const char* hex)
{
    return QByteArray("\xffRenLib\xff\3\4").leftJustified(20, '\xff') + QByteArray::fromHex(hex);
}

QByteArray database(const QByteArray& games)
{
    return R"(<?xml version="1.0"?><database><rules><rule id="1" name="Soosyrv-8"/><rule id="2" name="Gomoku - Swap 2"/>
        </rules><openings><opening id="4" abbr="d4" name="Kagetsu"/></openings><players>
        <player id="1" name="A" surname="One"/><player id="2" name="B" surname="Two"/></players>
        <tournaments><tournament id="7" name="Cup" start="2001-02-03" rule="1"/></tournaments><games>)" +
           games + "</games></database>";
}

QString mainLines(const ReadResult& result)
{
    QStringList lines;
    for (const GameRecord& game : result.games)
        lines << toQString(game.mainLine());
    return lines.join(u' ');
}

QString details(const GameRecord& game, const QByteArrayList& names)
{
    QStringList values;
    for (const QByteArray& name : names)
        values << game.tree.value(NodeId::Root, name);
    return values.join(u'|');
}

void addReadingColumns()
{
    QTest::addColumn<QString>("fileName");
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("lines");
    QTest::addColumn<QString>("error");
}

void addRow(const char* fileName, const QByteArray& bytes, const char* lines, const char* error = "")
{
    QTest::newRow(fileName) << fileName << bytes << lines << error;
}

void addTextRows()
{
    addRow("a.SGF", "(;B[hh]\n;W[jg])\n", "h8j9");
    addRow("a.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n10, 7\nA\nB\n-1\n1,Freestyle15_1\n", "h8j9");
    addRow("a.sav", "15\n15\n2\n7 7\n6 9\n", "h8j9");
    addRow("strings.txt", "h8j9\nH8passA15\n", "h8j9 h8passa15");
    addRow("spread.txt", "h8, j9,\nk10 a1\n", "h8j9k10a1");
    addRow("column.txt", "h8\nj9\n", "h8j9");
    addRow("spaced games.txt", "h8 j9\nh8 i9\n", "h8j9 h8i9");
    addRow("full width.txt", "ｈ８，ｊ９\n", "h8j9");
    addRow("list.txt", "1. H8 J9 2.\nK10 a1\n1.h8 2.h9\n", "h8j9k10a1 h8h9");
    addRow("playok.txt", "[Black \"a\"]\n\n1. h8 i9 2. j9 white 3. -- g7 1-0\n[Black \"b\"]\n1. j9 *\n",
           "h8i9j9g7 j9");
    addRow("offers.txt", "1. h8 -- 2. h9 -- 3. j9 white 4. -- g7 5. a1 -- 6. b2 a1 7. -- c3\n",
           "h8h9j9g7a1c3");
    addRow("c5.txt",
           "{[C5][甲][B(乙)][先手胜][2025.07.29 14:00 "
           "某市][杯赛];B(H,8)MARK[1];W(J,9)}\n{[C5];B(J,9);\nW(A,15);}\n",
           "h8j9 j9a15");
    addRow("openings.txt", "0,0, 2,-1\n-7,7\n", "h8j9 a1");
    addRow("a.rif", database("<game><move>h8 j9</move></game>"), "h8j9");
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void aCompetitionRecordGivesItsDetails()
    {
        for (const auto& [header, expected] :
             {std::pair{"[甲][乙][先手胜][2025.07.29 14:00 某市][杯赛]", "甲|乙|B+|2025-07-29|某市|杯赛"},
              {"[甲][乙]平局[2025-7-9 9:5][]", "甲|乙|0|2025-07-09||"},
              {"[甲][乙][后手胜][2025.07.29][某市][杯赛]", "甲|乙|W+|2025-07-29|某市|杯赛"},
              {"[甲][乙][ ]", "甲|乙||||"}}) {
            const ReadResult read = readRecords("{[C5]" + QByteArray(header) + ";B(H,8)}", "a.txt");
            QCOMPARE(read.error, "");
            QCOMPARE(details(read.games.at(0), {"PB", "PW", "RE", "DT", "PC", "EV"}), expected);
        }
    }

    void aCompetitionResultIsReadHoweverItIsWorded()
    {
        for (const auto& [words, expected] : {std::pair{"先手负", "W+|"},
                                              {"后手 胜", "W+|"},
                                              {"先手方胜", "B+|"},
                                              {"先手超时，后手胜", "W+|"},
                                              {"后手胜(先手超时)", "W+|"},
                                              {"先手禁手", "W+|"},
                                              {"白棋认输", "B+|"},
                                              {"黑马胜", "W+|"},
                                              {"甲负", "W+|"},
                                              {"待定", "|待定"}}) {
            const ReadResult read =
                readRecords("{[C5][甲][黑马][" + QByteArray(words) + "];B(H,8)}", "a.txt");
            QCOMPARE(details(read.games.at(0), {"RE", "C"}), expected);
            QCOMPARE(read.notices.isEmpty(), QByteArray(expected).endsWith('|'));
        }
    }

    void eachDamagedCompetitionRecordIsNamedAndTheRestAreRead()
    {
        const ReadResult read =
            readRecords("{[C5];B(H,8);B(J,9)}\n第二轮\n{[C5];B(A,1)}\n{[C5];B(H,8);W(J,9)\n"
                        "{[C5];B(H,8);W(P,9)}\n{[C5];B(B,2)}",
                        "a.txt");
        QCOMPARE(read.games.size(), 5);
        QCOMPARE(read.games.at(2).mainLine().size(), 2);
        QCOMPARE(read.error, "Line 1: Move 2 is out of turn.");
        QCOMPARE(read.notices.join(u'\n'), "Line 2: Cannot read “第二轮”.\nLine 4: The game has no ending.\n"
                                           "Line 5: Move 2 is outside the 15×15 board.");
    }

    void reading_data()
    {
        addReadingColumns();
        addTextRows();
        addRow("棋谱.POS", QByteArray::fromHex("0370f063"), "h8passj9");
        addRow("a.lib", library("0000 7800 6a40"), "h8j9");
        addRow("no header.lib", QByteArray::fromHex("7800 6a40"), "h8j9");
        addRow("renamed.sgf", library("6a00"), "j9");
        addRow("odd comment.sgf", "{(;B[jg]C[\"puzzles\"])", "j9");
        addRow("odd name.psq", "Piskvorky 15x15, 0:0, 0\n10,7,0\nhomo-(;GM[4\nhomo-2\n-1\n", "j9");
        addRow("renamed.psq", "(;B[jg])", "j9");
        addRow("old comment.lib", library("7820 4142 ff00 6a40 0a"), "h8j9");

        addRow("cut.lib", library("7800 6a08 4142"), "h8", "The file is cut off at byte 26.");
        addRow("bad point.lib", library("7800 1040"), "h8", "The library is damaged at byte 22.");
        addRow("compiler.lib", "!<arch>\n", "", "This is not a RenLib library: it lacks RenLib's header.");
        addRow("cut.pos", QByteArray::fromHex("0363"), "j9", "The file is cut off at byte 2.");
        addRow("bad.pos", QByteArray::fromHex("0263e1"), "j9", "Move 2 is outside the 15×15 board.");
        addRow("cut.psq", "Piskvorky 15x15, 0:0, 0\n10,7,0\n8,", "j9",
               "Line 3: The file ends in the middle of a game.");
        addRow("bad.psq", "Piskvorky 15x15, 0:0, 0\n10,7,0\nx\n8,8,0\n-1\n", "j9",
               "Line 3: Cannot read “x”.");
        addRow("cut.sav", "15\n15\n2\n6 9\n", "j9", "Line 4: The file ends in the middle of a game.");
        addRow("c5 out of turn.txt", "{[C5][a][b];B(H,8);B(J,9)}", "h8", "Line 1: Move 2 is out of turn.");
        addRow("cut c5.txt", "{[C5][a][b];B(H,8);W(J,", "h8",
               "Line 1: The file ends in the middle of a game.");
        addRow("wide list.txt", "1. h8 j9\n2. i16 g7\n3. a1 a2\n", "h8j9",
               "Line 2: Move 3 is outside the 15×15 board.");
        addRow("bad list.txt", "1. j9 oops 2. h8", "j9", "Line 1: Cannot read “oops”.");
        addRow("cut playok.txt", "[Black \"a\"]\n1. j9", "j9",
               "Line 2: The file ends in the middle of a game.");
        addRow("wide.txt", "0,-10\n0,0", "h8", "Line 1: Move 1 is outside the 15×15 board.");
        addRow("cut.rif", database("<game><move>j9</move></game><game><move>h8 i9").chopped(19), "j9",
               "Line 4: The file ends in the middle of a game.");
        addRow("entities.rif", "<!DOCTYPE database [<!ENTITY a 'b'>]><database/>", "",
               "This XML file is not a RenjuNet database.");
        addRow("a.rif.gz", "\x1f\x8b\x08", "",
               "This file is compressed. Unpack it, then open the record inside.");
        addRow("empty.lib", "", "", "There is nothing to read: it is empty.");
        addRow("letter.txt", "Dear Li", "",
               "This is not a game record in any format that Wuzi reads. It begins with “Dear Li”.");
    }

    void reading()
    {
        QFETCH(QString, fileName);
        QFETCH(QByteArray, bytes);
        const ReadResult result = readRecords(bytes, fileName);
        QTEST(result.error, "error");
        QTEST(mainLines(result), "lines");
    }

    void textAsPeopleSaveIt_data()
    {
        addReadingColumns();
        addTextRows();
    }

    void textAsPeopleSaveIt()
    {
        QFETCH(QByteArray, bytes);
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString(bytes));
        for (const QByteArray& saved :
             {"\xef\xbb\xbf" + bytes, utf16, QByteArray(bytes).replace('\n', "\r\n"),
              QByteArray(bytes).replace('\n', '\r'), bytes.trimmed(),
              "\n \n" + QByteArray(bytes).replace('\n', " \t\n\n")}) {
            const ReadResult result = readRecords(saved, "a.txt");
            QCOMPARE(result.error, "");
            QTEST(mainLines(result), "lines");
        }
        QTEST(mainLines(readRecords(bytes, {}, {.encoding = "UTF-8"})), "lines");
    }

    void pastedTextIsNotDecodedAgain()
    {
        QCOMPARE(readRecords("(;CA[gb2312]PB[黑])", {}, {.encoding = "UTF-8"})
                     .games.value(0)
                     .playerName(Stone::Black),
                 "黑");
    }

    void gameDetails()
    {
        const auto first = [](const QByteArray& bytes, const char* name = "") {
            return readRecords(bytes, name).games.value(0);
        };
        const QByteArrayList players{"PB", "PW", "RE"};
        const QByteArray tags = "[Black \"a\"]\n[White \"b\"]\n[GameType \"61,19\"]\n";
        QCOMPARE(details(first(tags + "1. h8 i9 2. j9 white 3. -- g7 1-0"), players), "a|b|B+");
        QCOMPARE(details(first(tags + "1. h8 i9 2. j9 black 3. g7 a1 1-0"), players), "b|a|W+");
        QCOMPARE(first(tags + "1. h8 1/2-1/2").variant.size, 19);

        QCOMPARE(details(first("Piskvorky 20x20, 7:7, 1\n1,1,0\na\nb\n0\n"), players), "b|a|");
        const GameRecord refereed =
            first("Piskvorky 15x15, 11:11, 0\n1,1,0\na\nb\n-1\n1,Renju\n", "3_5_6_2.psq");
        QCOMPARE(details(refereed, players), "a|b|W+");
        QCOMPARE(refereed.variant.rule, Rule::Renju);
        QCOMPARE(details(first("\1c", "5#有禁#甲#乙#0#1.pos"), players), "甲|乙|");
    }

    void renjuNetTables()
    {
        const ReadResult result = readRecords(
            database(
                "<game black='2' white='1' bresult='0.5' tournament='7' opening='4' swap='R-'><move>h8</move>"
                "<info>a &amp; \1\xff</info></game><game><move/></game><game><move>h8 h8</move></game>"
                "<game><move>h8 z1</move></game><game rule='2' bresult='0'><move>j9</move></game>"),
            "a.rif");
        QCOMPARE(mainLines(result), "h8 j9");
        QCOMPARE(details(result.games[0], {"PB", "PW", "RE", "EV", "DT", "ON", "WZSWAP", "C"}),
                 "B Two|A One|0|Cup|2001-02-03|D4 Kagetsu|R-|a &  \uFFFD");
        QCOMPARE(result.games[0].variant.rule, Rule::Renju);
        QCOMPARE(result.games[1].variant.rule, Rule::Standard);
        QCOMPARE(result.games[1].result().winner, Stone::White);
        QVERIFY(result.notices.value(0).endsWith(": 3."));
    }

    void libraryText()
    {
        // h8 with a title and a body; j9 labelled and marked; j9 again, which joins it; text alone on a15.
        const QByteArray bytes = library("7808 bada08410d0a4200 6ad1 0001 6100 6a80 7940 0143 0001 7800");
        const GameTree tree = readRecords(bytes, "a.lib").games.value(0).tree;
        const NodeId centre = tree.firstChild(NodeId::Root);
        QCOMPARE(tree.moveCount(), 3);
        QCOMPARE(tree.value(centre, "C"), "黑\nA\nB");
        QCOMPARE(tree.values(centre, "LB"), QStringList{"aa:x"});
        QCOMPARE(tree.label(tree.firstChild(centre)), "a");
        QVERIFY(tree.hasFlag(tree.firstChild(centre), NodeFlag::Marked));

        const ReadResult wrong = readRecords(bytes, "a.lib", {.encoding = "UTF-8"});
        QVERIFY(wrong.hasBadText);
        QCOMPARE(mainLines(wrong), "h8j9i8");
    }

    void aLibrarysCommentKeepsItsTitleOrHasNone()
    {
        for (const char* comment : {"4100", "41084200", "08410000", "08410d0a4200", "080d0a410000"}) {
            const QByteArray bytes = library("0000 7848") + QByteArray::fromHex(comment);
            QCOMPARE(formatForWriting("a.lib")->write(readRecords(bytes, "a.lib").games, {}).toHex(),
                     bytes.toHex());
        }
    }

    void limitsAndCancelling()
    {
        const auto errorOf = [](const QByteArray& bytes, const ReadOptions& options = {}) {
            return readRecords(bytes, {}, options).error;
        };
        QVERIFY(errorOf("h8j9", {.limits = {.bytes = 3}}).contains("limit"));
        QVERIFY(errorOf("h8j9\nh8j9", {.limits = {.nodes = 3}}).contains("limit of 3 moves in a file"));
        QVERIFY(errorOf("h8j9\nh8j9", {.limits = {.games = 1}}).contains("limit of 1 games"));
        QVERIFY(errorOf(QByteArray("h8").repeated(40000)).contains("characters"));
        for (const QByteArray& deep :
             {library("") + QByteArray("x\0", 2).repeated(5000), QByteArray("(;B[aa]").repeated(5000),
              QByteArray("h8").repeated(5000), "1. " + QByteArray("h8 ").repeated(5000)})
            QVERIFY2(errorOf(deep).contains("moves in one line"), deep.left(20));
        for (const QByteArray& bytes :
             {library("7840"), QByteArray("(;B[aa])"), QByteArray("h8j9"), database({})})
            QCOMPARE(errorOf(bytes, {.progress = [](int) { return false; }}), "Reading was cancelled.");
    }

    void samples()
    {
        const QString folder = WUZI_SHARED_DIR "/records/";
        QFile index(folder + "index.tsv");
        if (!index.open(QIODevice::ReadOnly))
            QSKIP("The outside samples are absent");
        for (const QString& row : QString(index.readAll()).split(u'\n', Qt::SkipEmptyParts).sliced(1)) {
            const QStringList cells = row.split(u'\t');
            const int size = cells[4].toInt();
            const ReadResult result = readRecordFile(
                folder + cells[0], {.variant = {.size = cells[0].endsWith(".txt") ? size : 15}});
            QVERIFY2(result.error.isEmpty(), qPrintable(cells[0] + result.error));
            qsizetype nodes = 0;
            for (const GameRecord& game : result.games)
                nodes += game.tree.moveCount();
            // The program that wrote this one counts its rows from the top.
            const QString line = cells[0].endsWith("cli-pos-20.txt") ? "d3e5f6d7" : cells[8];
            const QString summary = "%1 size %2, %3 games, %4 nodes, %5";
            QCOMPARE(summary.arg(cells[0])
                         .arg(result.games[0].variant.size)
                         .arg(result.games.size())
                         .arg(nodes)
                         .arg(toQString(result.games[0].mainLine())),
                     summary.arg(cells[0], cells[4], cells[5], cells[6], line));
        }
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "tst_formats.moc"
