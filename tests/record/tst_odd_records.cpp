#include "core/record/formats.h"
#include "core/record/formats/sgf_values.h"
#include "core/record/move_text.h"
#include "core/record/write_preview.h"
#include "tests/support/records.h"

#include <QRegularExpression>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// Writes SGF files as odd as real ones can be. Each oddity is rare, so that many files have it alone.
class OddFiles {
public:
    QByteArray next()
    {
        QByteArray file = sometimes({"Club night (5 March).\n", "> 棋谱 CA[big5]\n"});
        const int longest = 1 + below(2) * below(5);
        do {
            file += "(;CA[UTF-8]" + details() + branch(below(longest + 1), true, 0) + ')';
            file += sometimes({"\nWhite should block.\n"});
        } while (below(3) == 0);
        return file;
    }

private:
    int below(qsizetype end) { return static_cast<int>(m_random() % end); }
    QByteArray sometimes(const QByteArrayList& texts)
    {
        return below(12) == 0 ? texts[below(texts.size())] : "";
    }
    QByteArray point()
    {
        return QByteArray(1, static_cast<char>('a' + below(3))) + static_cast<char>('a' + below(3));
    }

    QByteArray details()
    {
        QByteArray text = sometimes({"SZ[9]", "SZ[13]"});
        text += sometimes({"RU[renju]", "RU[Soosyrv-8]"});
        text += sometimes({"PB[Ann]", "PB[1]", "PB[?]", "PB[3,4]", "PB[a\nb]", "PB[homo-x]", "PB[-1]"});
        text += sometimes({"PW[甲]", "PW[pbrain-x.exe]", "PW[2]", "PW[1,Renju]"});
        text +=
            sometimes({"RE[B+R]", "RE[0]", "DT[1999]", "C[intro]", "AB[ee]", "AB[ee]AW[ff]PL[W]", "AW[ee]"});
        return text;
    }

    QByteArray branch(int length, bool isBlack, int depth)
    {
        QByteArray text;
        for (; length > 0; --length) {
            text += sometimes({";", ";C[aside]", ";AB[gg]"});
            isBlack = below(20) == 0 ? !isBlack : isBlack;
            text += QByteArray(isBlack ? ";B[" : ";W[") + (below(15) == 0 ? "" : point()) + ']';
            text += sometimes({"C[note]", "C[a\nb]", "LB[dd:x]", "TR[aa]", "XY[1]", "WZMS[70]", "HO[1]"});
            isBlack = !isBlack;
        }
        const int variations = depth < 2 && below(5) == 0 ? 2 : 0;
        for (int count = 0; count < variations; ++count) {
            const QByteArray line = branch(below(3), isBlack, depth + 1);
            text += '(' + (line.startsWith(';') ? line : ';' + line) + ')';
        }
        return text;
    }

    std::mt19937 m_random{19};
};

QString lineTo(const GameRecord& game, NodeId end)
{
    QString line;
    for (const NodeId node : game.tree.pathTo(end)) {
        if (const auto move = game.tree.move(node))
            line += (game.tree.mover(node) == Stone::Black ? " B" : " W") + toQString(*move);
    }
    return line;
}

/// All that a game says, by the words with which a notice must name a change to it.
QMap<QString, QStringList> aspectsOf(const GameRecord& game)
{
    const QString moves = "pass|skipped|set.up";
    const QString branches = moves + "|variations|branches";
    static const QHash<QByteArray, QString> ofProperty{{"PB", "names"},
                                                       {"PW", "names"},
                                                       {"RE", "the result"},
                                                       {"DT", "game details"},
                                                       {"RU", "game details"},
                                                       {"C", "comments|variations|set.up|branches"},
                                                       {"TR", "marks|variations"},
                                                       {"XY", "other SGF|variations"},
                                                       {"WZMS", "times|variations|set.up|pass"},
                                                       {"AB", "set.up|variations"},
                                                       {"AW", "set.up"},
                                                       {"PL", "set.up"},
                                                       {"LB", "labels|variations|set.up|branches"},
                                                       {textBeforeProperty, "text around"},
                                                       {textAfterProperty, "text around"}};
    const GameTree& tree = game.tree;
    QMap<QString, QStringList> aspects{
        {"board size", {QString::number(game.variant.size)}},
        {"the rule", {QString::fromUtf8(ruleName(game.variant.rule))}},
        {moves + "|main line|repeat", {lineTo(game, tree.endOfLine(NodeId::Root))}}};
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.nextInTree(node)) {
        if (tree.firstChild(node) == NodeId::None)
            aspects[branches] << lineTo(game, node);
        if (tree.hasFlag(node, NodeFlag::Marked))
            aspects["flags|variations|set.up|branches"] << "marked";
        // A library joins the comments of one position, so they are compared line by line.
        for (const Properties all = tree.properties(node); const Property& property : all) {
            QString text = property.values.join(u'|');
            // A point keeps its name on a board of another size, but not its letters in SGF.
            if (property.name == "LB")
                text =
                    toQString(fromSgfLabels(property.values, game.variant.size).at(0).first) + text.sliced(2);
            for (const QString& line : property.name == "C" ? text.split(u'\n') : QStringList{text}) {
                QStringList& values = aspects[ofProperty.value(property.name, "an unknown property")];
                if (const QString value = property.name + line; !values.contains(value))
                    values << value;
            }
        }
    }
    for (QStringList& values : aspects)
        values.sort();
    return aspects;
}

/// The first difference that `notice` does not name; empty if there is none.
QString unannounced(Games written, const Games& read, const QString& notice)
{
    if (notice.contains("the division into games"))
        return {};
    if (notice.contains("all games after the first"))
        written.resize(1);
    if (notice.contains("games without moves"))
        written.removeIf(
            [](const GameRecord& game) { return game.mainLine().empty() && !game.hasSetUp(NodeId::Root); });
    // Which games keep a move is not plain to see once their set-up stones become moves.
    if (written.size() != read.size())
        return notice.contains(QRegularExpression("set.up.*games without moves")) ? ""
                                                                                  : "the number of games";
    for (qsizetype index = 0; index < read.size(); ++index) {
        const auto before = aspectsOf(written[index]);
        const auto after = aspectsOf(read[index]);
        for (const QString& words : before.keys() + after.keys()) {
            if (before.value(words) != after.value(words) && !notice.contains(QRegularExpression(words)))
                return words + ": " + before.value(words).join(u',') + " became " +
                       after.value(words).join(u',');
        }
    }
    return {};
}

} // namespace

class OddRecordsTest : public QObject {
    Q_OBJECT

private slots:
    void everyDifferenceIsAnnounced_data()
    {
        QTest::addColumn<QString>("fileName");
        for (const Format& format : allFormats()) {
            if (format.write)
                QTest::newRow(format.extension) << QString("game.") + format.extension;
        }
    }

    void everyDifferenceIsAnnounced()
    {
        QFETCH(QString, fileName);
        const Format& format = *formatForWriting(fileName);
        OddFiles files;
        int unchanged = 0;
        for (int round = 0; round < 1500; ++round) {
            const QByteArray sgf = files.next();
            const ReadResult source = readRecords(sgf, "odd.sgf");
            QVERIFY2(source.error.isEmpty(), sgf);
            const QString notice = previewWrite(format, source.games).droppedText();
            const ReadResult result = readRecords(format.write(source.games, {}), fileName);
            QVERIFY2(result.error.isEmpty() || notice.contains("games without moves"), sgf);
            const QString difference = unannounced(source.games, result.games, notice);
            QVERIFY2(difference.isEmpty(), qPrintable(sgf + '\n' + difference + "\nSaid: " + notice));
            unchanged += notice.isEmpty() ? 1 : 0;
        }
        // A writer that warned of everything would pass the rest.
        QVERIFY(unchanged > 100);
    }

    void whatChangesShapeIsNamed()
    {
        const auto notice = [](const char* name, const QByteArray& sgf) {
            return previewWrite(*formatForWriting(name), readSgf(sgf).games).droppedText();
        };
        QVERIFY(notice("a.txt", "(;B[hh])(;B[ig])(;B[aa])").contains("read as one game"));
        QCOMPARE(notice("a.txt", "(;B[hh])(;B[hh])"), "");
        QVERIFY(
            notice("a.lib", "(;B[hh](;C[main line ends here])(;W[ig]))").contains("main line may change"));
        QCOMPARE(notice("a.pos", "(;B[hh];B[aa])"), "skipped turns (they become passes)");
        QCOMPARE(notice("a.sav", "Notes (;GM[1];B[hh])"), "the text around the games");
    }

    void anSgfFileKeepsItsNotesAndItsGameNumber()
    {
        const QByteArray file = "Club night.\n(;GM[1]FF[4]CA[UTF-8]SZ[15]RU[renju];B[hh])\nThen:\n"
                                "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[renju];B[jg])\nWhite should block.\n";
        const Format& sgf = *formatForWriting("a.sgf");
        QCOMPARE(sgf.write(readSgf(file).games, {}), file);
        const Games forged = readSgf("(;WZBEFORE[(;B[aa\\])];B[hh])").games;
        QCOMPARE(readSgf(sgf.write(forged, {})).games, forged);
    }
};

QTEST_GUILESS_MAIN(OddRecordsTest)
#include "tst_odd_records.moc"
