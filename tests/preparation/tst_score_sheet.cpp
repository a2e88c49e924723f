#include "core/game/game_info.h"
#include "core/preparation/score_sheet.h"
#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "core/record/record_merge.h"
#include "core/record/record_patch.h"
#include "core/record/record_symmetry.h"
#include "tests/support/files.h"
#include "tests/support/records.h"
#include "tests/support/reviewed_error.h"

#include <QTest>

#include <random>

using namespace wuzi;
using namespace wuzi::test;

namespace {

const Position renju({Rule::Renju});

QString sheetOf(const GameRecord& game)
{
    return ScoreSheet::of(game, game.tree.endOfLine(NodeId::Root)).value().text().simplified();
}

GameRecord retyped(GameRecord game, const QString& text)
{
    const ScoreSheet::Reading reading =
        ScoreSheet::read(text, renju, GameInfo::statedOpeningOf(game).value_or(OpeningChoice()).protocol);
    if (!reading.error.isEmpty())
        qFatal("%s", qPrintable(reading.error));
    reading.sheet.applyTo(game, game.tree.endOfLine(NodeId::Root));
    return game;
}

GameRecord renjuNetGame(const QByteArray& rule, const QByteArray& attributes, const QByteArray& moves)
{
    const QTemporaryDir folder;
    return readRecordFile(putFile(folder, "a.rif",
                                  "<database><rules><rule id='1' name='" + rule +
                                      "' category='1'/></rules><games><game rule='1' " + attributes +
                                      "><move>" + moves + "</move></game></games></database>"))
        .games.value(0);
}

} // namespace

class ScoreSheetTest : public QObject {
    Q_OBJECT

private slots:
    void readsASheetAsPlayersWriteIt()
    {
        for (const QString& text :
             QStringList{"h8 h9 h6 swap i10 =3 (i7 i6 g7) g7 i7!",
                         "1. H8 2. H9 3. H6 SWAP 4. I10 n=3 no swap [i7,i6] 5. g7 6 i7 !",
                         "ｈ８h9h6交换i10 3打（i7、i6、g7）g7 i7！"}) {
            const ScoreSheet::Reading reading = ScoreSheet::read(text, renju, Protocol::Soosorv);
            QCOMPARE(reading.error, "");
            QCOMPARE(reading.sheet.text().simplified(),
                     "1.h8 2.h9 3.h6 swap 4.i10 =3 stay (i7 i6 g7) 5.g7 6.i7!");
        }
        QCOMPARE(
            ScoreSheet::read("h8 a1 b2 c5 d9 swap e5", Position(), Protocol::Swap2).sheet.text().simplified(),
            "1.h8 2.a1 3.b2 more 4.c5 5.d9 swap 6.e5");
    }

    void namesWhatIsWrong()
    {
        for (const auto& [text, error] : {std::pair{"h8 h9 h9", "Move 3: "},
                                          {"h8 h9 h6 i10 3", "Write a declared number as =3"},
                                          {"h8 h9 a1", "does not allow move 3"},
                                          {"h8 swap h9", "no such swap or number after move 1"},
                                          {"h8 h9 h6 i10 =9", "no such swap or number after move 4"},
                                          {"h8 h9 h6 i10 =2 (i7 i6 g7) g7", "these offers"},
                                          {"h8 h9 h6 h10 (i7 g7) g7", "these offers"},
                                          {"h8 h9 h6 i10 (i7", "closing bracket"},
                                          {"h8 %1", "“%1” cannot be read here, after move 1"},
                                          {"h8 hello", "“hello” cannot be read here, after move 1"}}) {
            const QString found = ScoreSheet::read(text, renju, Protocol::Soosorv).error;
            QVERIFY2(found.contains(error), qPrintable(text + (": " + found)));
        }
        QVERIFY(ScoreSheet::read("h8 h9 h6 swap", renju, Protocol::Free)
                    .error.startsWith("Choose the opening rule"));
    }

    void aCorrectionKeepsTheRestWithItsNotes()
    {
        const GameRecord game = sgfGame(
            "(;RU[renju];B[hh];W[hg]C[two];B[hj]C[three](;W[if]TR[aa];B[ij]C[five])(;W[gg]C[side];B[ig]))");
        QCOMPARE(sgfBody(retyped(game, "h8 i9 h6 i10 i6")),
                 ";B[hh];W[ig]C[two];B[hj]C[three](;W[if]TR[aa];B[ij]C[five])(;W[gg]C[side];B[ig])");
        // A move that was left out has given all after it the wrong colour.
        QCOMPARE(sgfBody(retyped(game, "h8 h9 a1 h6 i10 i6")),
                 ";B[hh];W[hg]C[two](;B[ao];W[hj]C[three];B[if]TR[aa];W[ij]C[five])"
                 "(;B[hj];W[gg]C[side];B[ig])");
        QCOMPARE(sgfBody(retyped(game, "h8 h9 h6 i10")),
                 ";B[hh];W[hg]C[two];B[hj]C[three](;W[if]TR[aa]C[five])(;W[gg]C[side];B[ig])");
        QCOMPARE(sgfBody(retyped(game, "h8 h9 i10 h6 i6")),
                 ";B[hh];W[hg]C[two];B[if]C[three](;W[hj]TR[aa];B[ij]C[five])(;W[gg]C[side];B[ig])");
        QCOMPARE(sgfBody(retyped(game, "h8 h9 h6 g9 i9")),
                 ";B[hh];W[hg]C[two];B[hj]C[three];W[gg]TR[aa]C[side];B[ig]C[five]");
        // An end that is cut off stays, as a variation, where others branch from it.
        QCOMPARE(sgfBody(retyped(game, "h8 h9")),
                 ";B[hh];W[hg]C[two](;)(;B[hj]C[three](;W[if]TR[aa];B[ij]C[five])(;W[gg]C[side];B[ig]))");
        QCOMPARE(retyped(game, sheetOf(game)), game);
    }

    void theVariationsOfAMoveThatChangesColourStayOnTheOldLine()
    {
        const GameRecord game =
            sgfGame("(;RU[renju];B[hh];W[aa];B[hg](;W[hj](;B[if])(;B[cc]C[Black]))(;W[bb]C[White]))");
        QCOMPARE(sgfBody(retyped(game, "h8 h9 h6 i10")),
                 ";B[hh](;W[hg];B[hj];W[if])(;W[aa];B[hg](;W[bb]C[White])(;W[hj];B[cc]C[Black]))");
        QCOMPARE(sgfBody(retyped(game, "h8 h9")),
                 ";B[hh](;W[hg])(;W[aa];B[hg](;W[bb]C[White])(;W[hj](;B[if])(;B[cc]C[Black])))");
    }

    void aMoveThatGoesAloneStaysBeforeItsVariations()
    {
        const GameRecord game =
            sgfGame("(;RU[renju];B[hh];W[aa];B[ih];W[ac](;B[jh];W[ae];B[kh])(;B[ii]C[myvar];W[jj]))");
        QCOMPARE(sgfBody(retyped(game, "h8 a15 i8 j8 a11 k8")),
                 ";B[hh];W[aa];B[ih](;W[jh];B[ae];W[kh])(;W[ac];B[ii]C[myvar];W[jj])");
    }

    void theVariationsOfAMoveThatGoesKeepTheirColours()
    {
        const GameRecord game =
            sgfGame("(;RU[renju];B[hh];W[ig];B[jj](;W[aa];B[bb];W[cc])(;W[ee]C[White];B[ff]))");
        QCOMPARE(sgfBody(retyped(game, "h8 i9 b14 c13")), ";B[hh];W[ig];B[bb](;W[cc])(;W[ee]C[White];B[ff])");
        // After g8 it would begin on a stone.
        const GameRecord block =
            sgfGame("(;RU[renju];B[hh];W[ig];B[gg];W[ii];B[ih](;W[jh];B[gh];W[fh])(;W[gh]C[White];B[jh]))");
        QCOMPARE(sgfBody(retyped(block, "h8 i9 g9 i7 g8 f8")),
                 ";B[hh];W[ig];B[gg](;W[ii];B[gh];W[fh])(;W[gh]C[White];B[jh])");
    }

    void theLinesOfAReviewGoWithItUnlessTheUserHasWorkedOnThem()
    {
        GameRecord game = sgfGame("(;RU[freestyle];B[hh];W[hg];B[ih];W[gg];B[jh];W[aa];B[kh];W[bb])");
        reviewAsError(game, 5, "g8 k8 l8", "g8 f8");
        QCOMPARE(game.tree.moveCount(), 13);
        QCOMPARE(retyped(game, sheetOf(game)), game);
        const QString corrected = "h8 h9 i8 g8 j8 a15 k8 b14";
        QCOMPARE(sgfBody(retyped(game, corrected)), ";B[hh];W[hg];B[ih];W[gh];B[jh];W[aa];B[kh];W[bb]");
        QCOMPARE(retyped(game, "h8 h9 i8").tree.moveCount(), 3);
        GameRecord underRenju = game;
        changeProtocol(underRenju, Protocol::Rif);
        QCOMPARE(underRenju.tree.moveCount(), 8);

        const NodeId fifth = game.tree.pathTo(game.tree.endOfLine(NodeId::Root)).at(5);
        const NodeId better = game.tree.children(fifth).back();
        GameRecord retypedLine = game;
        ScoreSheet::read("h8 h9 i8 g9 j8 g8 k8 c13", renju, Protocol::Free)
            .sheet.applyTo(retypedLine, game.tree.endOfLine(better));
        QCOMPARE(retypedLine.tree.moveCount(), 13);
        game.tree.setValue(better, "C", "Mine");
        QCOMPARE(retyped(game, "h8 h9 i8 f9 j8 a15 k8 b14").tree.moveCount(), 11);
    }

    void aCorrectionKeepsTheReviewOfTheMovesBeforeIt()
    {
        GameRecord game = sgfGame("(;RU[freestyle];B[hh];W[hg];B[ih];W[gg];B[jh];W[aa];B[kh];W[bb])");
        reviewAsError(game, 5, "g8 k8 l8", "k8 l8 g8");
        reviewAsError(game, 7, "l8 g8", "l8");
        QCOMPARE(reviewedMoveCount(game.tree), 2);
        const ReviewedMove error = readReview(game).moves.at(5);

        // The reply ran along the move that is corrected.
        const GameRecord corrected = retyped(game, "h8 h9 i8 g9 j8 a15 c3 b14");
        QCOMPARE(reviewedMoveCount(corrected.tree), 1);
        QVERIFY(readReview(corrected).moves.at(5).assessment == error.assessment);
        QCOMPARE(corrected.tree.value(error.node, "C"), game.tree.value(error.node, "C"));
        QCOMPARE(corrected.tree.value(error.node, "HO"), "");
        QCOMPARE(reviewLinesAt(corrected, error.node).size(), std::size_t{2});
        QCOMPARE(corrected.tree.moveCount(), 8 + 3 + 3);
        QCOMPARE(toQString(corrected.mainLine()), toQString(readMoves("h8 h9 i8 g9 j8 a15 c3 b14").moves));
    }

    void aVariationOfTheUsersStaysThoughTheReviewShowsItToo()
    {
        const QByteArray start = "(;RU[freestyle];B[hh];W[hg];B[ih];W[gg];B[jh](;W[aa];B[kh];W[bb])";
        for (const char* own : {"(;W[gh]))", "(;W[gh];B[kh];W[lh]))"}) {
            GameRecord game = sgfGame(start + own);
            const qsizetype moves = game.tree.moveCount();
            reviewAsError(game, 5, "g8 k8 l8", "g8 f8");
            changeProtocol(game, Protocol::Rif);
            QCOMPARE(game.tree.moveCount(), moves);
        }
    }

    void theUnmarkedLinesOfAnEarlierVersionsReviewAreKnownByTheirMoves()
    {
        GameRecord game = sgfGame("(;RU[freestyle];B[hh];W[hg];B[ih];W[gg];B[jh];W[aa];B[kh];W[bb])");
        reviewAsError(game, 5, "g8 k8 l8", "g8 f8");
        for (const auto nodes = game.tree.annotatedNodes(); const NodeId node : nodes) {
            game.tree.setValues(node, reviewLineProperty, {});
            if (!reviewAt(game.tree, node).isEmpty())
                game.tree.setValue(node, reviewProperty,
                                   game.tree.value(node, reviewProperty).remove("\"marksLines\":true,"));
        }
        changeProtocol(game, Protocol::Rif);
        QCOMPARE(game.tree.moveCount(), 8);
    }

    void theLabelsOfAMoveThatGoesStayWithItsComment()
    {
        GameRecord game =
            sgfGame("(;RU[renju];B[hh];W[hg]LB[aa:A];B[hj]C[See B]LB[aa:X][bb:B][cc:54%][dd:W7]TR[ee])");
        game.tree.setLabel(NodeId{3}, "a");
        const GameTree tree = retyped(game, "h8 h9").tree;
        const NodeId end = tree.endOfLine(NodeId::Root);
        QCOMPARE(tree.value(end, "C"), "See B");
        QCOMPARE(tree.values(end, "LB").join(u' '), "aa:A bb:B hj:a");
        QCOMPARE(tree.value(end, "TR"), "ee");
    }

    void aMoveThatIsCorrectedToItsVariationTakesItsLabels()
    {
        GameRecord game = sgfGame("(;RU[renju];B[hh](;W[hg]LB[aa:A]TR[cc])(;W[ig]LB[bb:B]TR[dd]))");
        const NodeId variation = game.tree.findChild(NodeId{1}, Stone::White, Point{8, 8});
        game.tree.setLabel(variation, "c");
        game.tree.setFlag(variation, NodeFlag::Marked);
        const GameTree tree = retyped(game, "h8 i9").tree;
        const NodeId end = tree.endOfLine(NodeId::Root);
        QCOMPARE(tree.moveCount(), 2);
        QCOMPARE(tree.label(end), "c");
        QVERIFY(tree.hasFlag(end, NodeFlag::Marked));
        QCOMPARE(tree.values(end, "LB").join(u' '), "aa:A bb:B");
        QCOMPARE(tree.values(end, "TR").join(u' '), "cc dd");
    }

    void aVariationNeverChangesTheLineThatItBranchesFrom()
    {
        GameRecord game = sgfGame(
            "(;RU[renju]WZP[rif];B[hh];W[hg];B[hj]WZO[swap];W[if](;B[ij];W[aa])(;B[fh]C[mine];W[bb]))");
        const QString played = sheetOf(game);
        const std::vector<NodeId> nodes =
            ScoreSheet::read("h8 h9 h6 stay i10 f8 b14", renju, Protocol::Rif).sheet.applyTo(game, NodeId{8});
        QCOMPARE(sheetOf(game), played);
        QCOMPARE(sgfBody(game), "WZP[rif];B[hh];W[hg](;B[hj]WZO[swap];W[if];B[ij];W[aa])(;B[hj]WZO[stay];W["
                                "if];B[fh]C[mine];W[bb])");
        QCOMPARE(game.tree.value(nodes.at(4), "C"), "mine");
    }

    void noChangeToASideLineTouchesTheGame()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 500; ++round) {
            GameRecord game = sgfGame("(;RU[renju];B[hh];W[hg];B[hj];W[if];B[ij];W[gg])");
            const std::vector<Move> played = game.mainLine();
            int used = 0;
            const auto freshMove = [&] {
                ++used;
                return Move(Point{used % 2, used / 2 * 2 % 15});
            };
            NodeId end = NodeId::Root;
            for (int branch = 0; branch < 2; ++branch) {
                const std::vector<NodeId> path = game.tree.pathTo(game.tree.endOfLine(end));
                end = path[random() % (path.size() - 1)];
                for (auto left = 1 + random() % 3; left > 0; --left)
                    end = game.tree.addChild(end, game.positionAt(end).toMove(), freshMove());
            }
            ScoreSheet sheet = ScoreSheet::of(game, end).value();
            const auto place =
                sheet.entries.begin() + static_cast<std::ptrdiff_t>(random() % sheet.entries.size());
            switch (random() % 4) {
            case 0: sheet.entries.erase(place, sheet.entries.end()); break;
            case 1: sheet.entries.erase(place); break;
            case 2: sheet.entries.insert(place, {.move = Point{14, 14}}); break;
            default: place->move = Point{14, 14};
            }
            sheet.applyTo(game, end);
            QCOMPARE(toQString(game.mainLine()), toQString(played));
        }
    }

    void aRepertoireKeepsItsMarkWhenTheMoveWithItGoes()
    {
        QCOMPARE(sgfBody(retyped(sgfGame("(;RU[renju];B[hh];W[hg];B[aa]WZREP[W];W[bb];B[hj];W[if])"),
                                 "h8 h9 h6 i10")),
                 ";B[hh];W[hg];B[hj]WZREP[W];W[if]");
    }

    void aLineCanBranchAtASwapByTypingOrByMerging()
    {
        const GameRecord stays =
            sgfGame("(;RU[renju]WZP[soosorv-8];B[hh];W[hg];B[hj]WZO[stay];W[if]WZO[2][stay];B[ij])");
        const QString swaps = "h8 h9 h6 stay i10 =2 swap i6";
        const QByteArray both =
            "WZP[soosorv-8];B[hh];W[hg];B[hj]WZO[stay](;W[if]WZO[2][stay];B[ij])(;W[if]WZO[2][swap];B[ij])";
        GameRecord typed = stays;
        ScoreSheet::read(swaps, renju, Protocol::Soosorv).sheet.addTo(typed);
        ScoreSheet::read(swaps + "?", renju, Protocol::Soosorv).sheet.addTo(typed);
        ScoreSheet::read("h8! h9 h6 stay", renju, Protocol::Soosorv).sheet.addTo(typed);
        QCOMPARE(sgfBody(typed), both);
        ScoreSheet::read("h8 h9 h6 stay i10 =2 swap g7", renju, Protocol::Soosorv).sheet.addTo(typed);
        QCOMPARE(sgfBody(typed).count("W[if]"), 2);
        GameRecord merged = stays;
        MergeTally tally;
        mergeRecords(merged, {retyped(stays, swaps), stays, retyped(stays, swaps)}, tally);
        QCOMPARE(sgfBody(merged), both);
        QCOMPARE(tally.losses(), 0);

        GameRecord game = retyped(stays, swaps);
        game.setResult({Ending::Recorded, Stone::Black});
        merged = stays;
        mergeRecords(merged, {game}, tally);
        QCOMPARE(sgfBody(merged), sgfBody(stays));
        QVERIFY(tally.notices().join(u' ').contains("swaps and offers"));
    }

    void aNewLineGetsNeitherTheNotesNorTheStepsOfAnother()
    {
        const GameRecord old = sgfGame("(;RU[renju]WZP[soosorv-8];B[hh];W[hg];B[hj]WZO[swap];W[ii]C[Four])");
        GameRecord typed = old;
        ScoreSheet::read("h8 i9 i7", renju, Protocol::Free).sheet.addTo(typed);
        QCOMPARE(sgfBody(typed).count("Four"), 1);
        GameRecord merged = old;
        MergeTally tally;
        mergeRecords(merged, {sgfGame("(;RU[renju];B[hh];W[hg];B[hj];W[if])")}, tally);
        QCOMPARE(sgfBody(merged), "WZP[soosorv-8];B[hh];W[hg](;B[hj]WZO[swap];W[ii]C[Four])(;B[hj];W[if])");
    }

    void correctingOneBranchsOffersLeavesItsSiblingAlone()
    {
        const QByteArray start = "WZP[soosorv-8];B[hh];W[hg];B[hj]WZO[stay];W[if]WZO[2]";
        const QByteArray sibling = "(;WZO[swap]WZF[ii][ij];B[ij])";
        const GameRecord game =
            sgfGame("(;RU[renju]" + start + "(;WZO[stay]WZF[ii][ij];B[ij])" + sibling + ")");
        QCOMPARE(sgfBody(retyped(game, "h8 h9 h6 stay i10 =2 stay (f8 i6) i6")),
                 start + "(;WZO[stay]WZF[fh][ij];B[ij])" + sibling);
    }

    void aGamePlayedInWuziCanBeCorrectedToo()
    {
        const GameRecord game =
            sgfGame("(;RU[renju]WZP[rif];B[hh];W[hg];B[hj];WZO[swap]C[bold];W[if];WZF[ii];WZF[ij];B[ij])");
        QCOMPARE(sheetOf(game), "1.h8 2.h9 3.h6 swap 4.i10 (i7 i6) 5.i6");
        for (const char* text :
             {"1.h8 2.h9 3.h6 stay 4.i10 (i7 i6) 5.i6", "1.h8 2.h9 3.h6 swap 4.i10 (g7 i6) 5.i6",
              "1.h8 2.h9 3.h6 swap 4.i10 (i7 i6) 5.i7 6.a1"}) {
            QCOMPARE(sheetOf(retyped(game, text)), text);
            QVERIFY(sgfBody(retyped(game, text)).contains("C[bold]"));
        }
    }

    void everyFormatsOffersAndSwapsBecomeTheSameNotes()
    {
        const QString rif = "1.h8 2.h9 3.j10 stay 4.i9 (g8 g9) 5.g9";
        QCOMPARE(sheetOf(renjuNetGame("RIF", "alt='g8' swap='-'", "h8 h9 j10 i9 g9")), rif);
        QCOMPARE(sheetOf(sgfGame("(;RU[RIF]WZALT[g8]WZSWAP[-];B[hh];W[hg];B[jf];W[ig];B[gg])")), rif);
        QCOMPARE(sheetOf(sgfGame("(;GM[5]SW[NO]5A[gh];B[hh];W[hg];B[jf];W[ig];B[gg])")), rif);
        QCOMPARE(sheetOf(renjuNetGame("Soosyrv-8", "alt='i7,g7' swap='R-'", "h8 h9 h6 i10 i6")),
                 "1.h8 2.h9 3.h6 swap 4.i10 stay (i7 g7 i6) 5.i6");
        const GameRecord taraguchi =
            renjuNetGame("Taraguchi-10", "alt='51' swap='R--R-'", "h8 h9 i8 g8 g9 f7");
        QCOMPARE(sheetOf(taraguchi), "1.h8 swap 2.h9 stay 3.i8 stay 4.g8 swap 5.g9 stay 6.f7");
        // What cannot be understood is kept.
        QCOMPARE(taraguchi.tree.value(NodeId::Root, "WZALT"), "51");
        QCOMPARE(renjuNetGame("RIF", "swap='RR'", "h8 h9 j10").tree.value(NodeId::Root, "WZSWAP"), "RR");
    }

    void offersAndAllMarksTurnWithTheBoard()
    {
        GameRecord game =
            sgfGame("(;RU[RIF]WZALT[g8]DD[aa]VW[aa]TB[aa]TW[aa];B[hh];W[hg];B[jf];W[ig];B[gg])");
        transformRecord(game, Symmetry::RotateHalf);
        QCOMPARE(sheetOf(game), "1.h8 2.h7 3.f6 4.g7 (i8 i7) 5.i7");
        QVERIFY(sgfBody(game).startsWith("DD[oo]VW[oo]TB[oo]TW[oo]"));
    }

    void aDraftOfAnEarlierVersionKeepsTheOffers()
    {
        const QByteArray moves = ";B[hh];W[hg];B[jf];W[ig];B[gg])";
        GameRecord asReadThen = sgfGame("(;RU[RIF]" + moves);
        asReadThen.tree.setValue(NodeId::Root, "WZALT", "g8");
        GameRecord edited = asReadThen;
        edited.tree.setValue(NodeId::Root, "PB", "Ann");
        edited.tree.setValue(NodeId{4}, "C", "hm");
        QJsonObject patch = makePatch(asReadThen, edited);
        patch.remove("openingNotes");
        const GameRecord restored = applyPatch(sgfGame("(;RU[RIF]WZALT[g8]" + moves), patch).value();
        QCOMPARE(sgfBody(restored), "PB[Ann];B[hh];W[hg];B[jf];W[ig]C[hm]WZF[gh][gg];B[gg]");
    }

    void theNextGameOfAnEventHasItsDetailsAndNoPlayers()
    {
        const GameRecord next = nextGameOfEvent(
            sgfGame("(;RU[renju]WZP[taraguchi-10]EV[Cup]RO[3]DT[2026-05-01]PB[Ann]RE[B+];B[hh])"));
        QCOMPARE(sgfBody(next), "EV[Cup]RO[3]DT[2026-05-01]WZP[taraguchi-10]");
        QCOMPARE(next.variant.rule, Rule::Renju);
    }
};

QTEST_GUILESS_MAIN(ScoreSheetTest)
#include "tst_score_sheet.moc"
