#include "core/record/branches.h"
#include "core/record/record_merge.h"
#include "core/record/record_symmetry.h"
#include "core/record/review_notes.h"
#include "core/record/text_search.h"
#include "core/rules/board_key.h"
#include "tests/support/records.h"

#include <QTest>

#include <set>

using namespace wuzi;
using namespace wuzi::test;

namespace {

GameRecord merged(GameRecord into, const GameRecord& from)
{
    MergeTally tally;
    mergeRecords(into, {from}, tally);
    return into;
}

/// Its moves are near the centre, where mirror images are common.
GameRecord randomLibrary(std::mt19937& random)
{
    GameRecord library;
    std::vector nodes{NodeId::Root};
    for (int count = 0; count < 60; ++count) {
        const NodeId parent = nodes[random() % nodes.size()];
        const Position position = library.positionAt(parent);
        const Point point{static_cast<int>(6 + random() % 3), static_cast<int>(6 + random() % 3)};
        if (position.check(point) || library.tree.findChild(parent, position.toMove(), point) != NodeId::None)
            continue;
        nodes.push_back(library.tree.addChild(parent, position.toMove(), point));
        if (random() % 3 == 0)
            library.tree.setValue(nodes.back(), "C", QString::number(random()));
    }
    return library;
}

/// Each position, and each with each paragraph that is said of it, whatever the orientation.
std::set<std::pair<std::uint64_t, QString>> contentsOf(const GameRecord& record)
{
    std::set<std::pair<std::uint64_t, QString>> contents;
    for (NodeId node = NodeId::Root; node != NodeId::None; node = record.tree.nextInTree(node)) {
        const std::uint64_t key = BoardKey(record.positionAt(node).board()).value();
        contents.emplace(key, QString());
        for (const QString& paragraph : record.tree.value(node, "C").split("\n\n"))
            contents.emplace(key, paragraph);
    }
    return contents;
}

} // namespace

class MergingTest : public QObject {
    Q_OBJECT

private slots:
    void joinsByPosition_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QByteArray>("both");
        const auto row = [](const char* name, const char* first, const char* second, const char* both) {
            QTest::newRow(name) << QByteArray(first) << QByteArray(second) << QByteArray(both);
        };
        row("a new branch", "(;B[hh];W[hg])", "(;B[hh];W[ig])", ";B[hh](;W[hg])(;W[ig])");
        row("turned, with its marks", "(;B[hh];W[hg];B[ig])", "(;B[hh];W[hi];B[gi];W[aa]TR[gi])",
            ";B[hh];W[hg];B[ig];W[oo]TR[ig]");
        row("both comments", "(;B[hh]C[one])", "(;B[hh]C[二])", ";B[hh]C[one二]");
        row("the same comment", "(;B[hh]C[one])", "(;B[hh]C[one])", ";B[hh]C[one]");
        row("an empty first node", "(;B[hh])", "(;;B[hh];W[hg])", ";B[hh];W[hg]");
        row("set-up stones, turned", "(;AB[aa][ba]PL[W];W[ca])", "(;AB[oo][no]PL[W];W[mo];B[lo])",
            "AB[aa][ba]PL[W];W[ca];B[da]");
    }

    void joinsByPosition()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        QFETCH(QByteArray, both);
        QCOMPARE(sgfBody(merged(sgfGame(first), sgfGame(second))), both);
    }

    void nothingIsLostOrDoubled()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            const GameRecord first = randomLibrary(random);
            const GameRecord second = randomLibrary(random);
            const GameRecord both = merged(first, second);
            auto expected = contentsOf(first);
            expected.merge(contentsOf(second));
            QVERIFY(contentsOf(both) == expected);
            QCOMPARE(merged(both, second).tree.moveCount(), both.tree.moveCount());

            GameRecord turned = first;
            transformRecord(turned, allSymmetries[round % allSymmetries.size()]);
            QCOMPARE(sgfBody(merged(first, turned)), sgfBody(first));
        }
    }

    void aFinishedGameGrowsNoLonger()
    {
        const GameRecord both = merged(sgfGame("(;RE[B+R];B[hh])"), sgfGame("(;B[hh];W[hg])"));
        QCOMPARE(both.mainLine().size(), 1U);
        QCOMPARE(both.tree.moveCount(), 2);
    }

    void saysWhatGivesWay()
    {
        MergeTally tally;
        const Games games = mergeGames({sgfGame("(;RU[renju];B[hh]LB[aa:x])"), sgfGame("(;AB[aa];W[bb])"),
                                        sgfGame("(;PB[Ann]PW[Li]DT[2020];B[hh]LB[aa:y])")},
                                       tally);
        QCOMPARE(games.size(), 2);
        QCOMPARE(sgfBody(games.first()), ";B[hh]C[Ann – Li, 2020]LB[aa:x]");
        QCOMPARE(tally.differingLabels, 1);
        QCOMPARE(tally.notices().size(), 2);
    }

    void aMoveKeepsItsMark()
    {
        for (const char* other : {"(;;B[hh]TE[1])", "(;;B[hh]IT[])", "(;;B[hh]BM[2])"}) {
            GameRecord into = sgfGame("(;;B[hh]BM[1])");
            MergeTally tally;
            mergeRecords(into, {sgfGame(other)}, tally);
            QCOMPARE(sgfBody(into), ";B[hh]BM[1]");
            QCOMPARE(tally.losses(), 1);
            QCOMPARE(tally.notices().join(u' '),
                     "Where marks such as ! and ? differ, the first record’s stay. Such moves: 1.");
        }
        QCOMPARE(sgfBody(merged(sgfGame("(;;B[hh])"), sgfGame("(;;B[hh]IT[])"))), ";B[hh]IT[]");
    }

    void aReviewOfDroppedStepsLeavesNoRemark()
    {
        const auto commentsOf = [](const GameRecord& record) {
            QStringList comments;
            for (NodeId node = NodeId::Root; node != NodeId::None; node = record.tree.nextInTree(node))
                comments += record.tree.values(node, "C");
            return comments.join(u'|');
        };
        const GameRecord reviewed = sgfGame("(;RE[B+];B[hh];W[hg];B[hj]WZO[swap]C[Mine.\n\nBad swap.]"
                                            R"(WZR[{"comment":"Bad swap."}];W[if]WZF[ii][ij])"
                                            R"(;B[ij]C[Bad pick.]WZR[{"comment":"Bad pick."}]))");
        const auto mergedInto = [&](const QByteArray& rest) {
            return commentsOf(merged(sgfGame("(;RE[W+];B[hh];W[hg];B[hj]" + rest + ")"), reviewed));
        };
        QCOMPARE(mergedInto("WZO[swap];W[if]WZF[ii][ij];B[ij]"), "Mine.\n\nBad swap.|Bad pick.");
        QCOMPARE(mergedInto("WZO[stay];W[if]WZF[ii][ij];B[ij]"), "Mine.|Bad pick.");
        QCOMPARE(mergedInto("WZO[swap];W[if]WZF[ii][jj];B[ii]"), "Mine.\n\nBad swap.");
    }

    void aReviewClaimsNoNoteOfEitherAuthor()
    {
        const GameRecord reviewed =
            sgfGame(R"((;;B[hh]V[9]BM[1]HO[1]C[Bad.]WZR[{"added":"V HO BM","comment":"Bad.","format":1}]))");
        for (const char* sgf : {"(;;B[hh]C[Mine.]BM[1]HO[1])", "(;;B[hh]C[Mine.]TE[1])"}) {
            const GameRecord own = sgfGame(sgf);
            const NodeId move = own.tree.firstChild(NodeId::Root);
            for (GameRecord both : {merged(own, reviewed), merged(reviewed, own)}) {
                QCOMPARE(both.tree.value(move, "V"), "9");
                QCOMPARE(ownMark(both.tree, move), ownMark(own.tree, move));
                removeReview(both.tree, move);
                QCOMPARE(sgfBody(both), sgfBody(own));
            }
        }
    }

    void aSecondReviewGoesWithAllThatItAdded()
    {
        const GameRecord first = sgfGame(R"((;;B[hh]C[Slow.]WZR[{"comment":"Slow.","format":1}]))");
        GameRecord both = first;
        MergeTally tally;
        mergeRecords(both, {first}, tally);
        QCOMPARE(tally.losses(), 0);
        mergeRecords(both,
                     {sgfGame("(;;B[hh]BM[1]C[Theirs.\n\nBad.]"
                              R"(WZR[{"added":"BM","comment":"Bad.","format":1}]))")},
                     tally);
        QCOMPARE(tally.losses(), 1);
        const NodeId move = both.tree.firstChild(NodeId::Root);
        QCOMPARE(ownComment(both.tree, move), "Theirs.");
        QCOMPARE(ownMark(both.tree, move), "");
    }

    void stopsWhenTold()
    {
        GameRecord into = sgfGame("(;B[hh])");
        MergeTally tally;
        mergeRecords(into, {sgfGame("(;B[hh];W[hg])")}, tally, [](int /*percent*/) { return false; });
        QCOMPARE(tally.movesAdded, 0);
    }

    void aBranchKeepsItsWayIn()
    {
        const GameRecord record = sgfGame("(;B[hh]C[a](;W[hg];B[aa])(;W[ig](;B[bb]C[b])(;B[cc])))");
        const NodeId top = record.tree.children(record.tree.firstChild(NodeId::Root)).back();
        QCOMPARE(branchSize(record.tree, top), 3);
        QCOMPARE(branchSize(record.tree, NodeId::Root), 6);
        QCOMPARE(sgfBody(recordOfBranch(record, top)), ";B[hh]C[a];W[ig](;B[bb]C[b])(;B[cc])");
    }

    void findsWordsInCommentsAndLabels()
    {
        Games games{sgfGame("(;B[hh]C[A ＶＣＦ wins];W[hg]LB[aa:vcf];B[aa]C[黑必胜])"), sgfGame("(;B[hh])")};
        games.last().tree.setLabel(games.last().tree.firstChild(NodeId::Root), "Vcf");
        const std::vector<TextMatch> matches = findText(games, "vcf", 10);
        QCOMPARE(matches.size(), 3U);
        QCOMPARE(matches.back().game, 1);
        QCOMPARE(findText(games, "vcf", 2).size(), 2U);
        QCOMPARE(findText(games, "必胜", 10).at(0).excerpt, "黑必胜");
        QVERIFY(findText(games, "aa", 10).empty() && findText(games, " ", 10).empty());
    }

    void gamesThatEndAlikeAreEachNamedOnce()
    {
        Games games;
        QStringList paragraphs;
        for (int number = 0; number < 2000; ++number) {
            games << sgfGame("(;PB[b" + QByteArray::number(number) + "]PW[w];B[hh];W[hg]C[end])");
            paragraphs << "end" << QString("b%1 – w").arg(number);
        }
        MergeTally tally;
        const GameTree tree = mergeGames(games + games, tally).first().tree;
        // The first game's players stay in the root.
        QCOMPARE(tree.value(tree.endOfLine(NodeId::Root), "C"), paragraphs.mid(2).join("\n\n"));
        QCOMPARE(tally.commentsAdded, 1999);
    }

    void aVariationIsNotCreditedToThePlayers()
    {
        const GameRecord game = sgfGame("(;PB[Ann]PW[Bo]EV[Cup]RE[B+];B[hh](;W[hg])(;W[ig]))");
        const std::vector<NodeId> replies = game.tree.children(game.tree.firstChild(NodeId::Root));
        QCOMPARE(recordOfBranch(game, replies[0]).playerName(Stone::Black), "Ann");
        QCOMPARE(sgfBody(merged(sgfGame("(;B[hh])"), recordOfBranch(game, replies[1]))), ";B[hh];W[ig]");
    }
};

QTEST_GUILESS_MAIN(MergingTest)
#include "tst_merging.moc"
