#include "core/checker/proof_check.h"
#include "core/course/course.h"
#include "core/net/ticket.h"
#include "core/people/people.h"
#include "core/preparation/score_sheet.h"
#include "core/progress/diary.h"
#include "core/progress/puzzle_progress.h"
#include "core/proof/proof_file.h"
#include "core/record/formats.h"
#include "core/record/review_notes.h"
#include "core/study/stored_review.h"
#include "tests/database/scratch_database.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/support/records.h"
#include "tests/support/window_fixture.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

using namespace wuzi;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace {

/// A copy of the samples, since opening them writes.
struct Samples : QTemporaryDir {
    explicit Samples(const char* folder = WUZI_SAMPLES)
    {
        std::filesystem::copy(folder, path().toStdU16String(), std::filesystem::copy_options::recursive);
    }
};

} // namespace

/// Every later version must pass these tests. The samples are from version 0.1.0, unless their folder names
/// another.
class StoredTest : public QObject {
    Q_OBJECT

private slots:
    void settingsAndTheGameInPlay()
    {
        const Samples folder;
        const WindowFixture program(folder);
        QVERIFY(program.action("Move numbers")->isChecked());
        QCOMPARE(GameSetup::remembered(program.settings), (GameSetup{.white = PlayerChoice::computer(2)}));
        QCOMPARE(program.table.setup(), (GameSetup{{Rule::Renju}, {}, PlayerChoice::computer(3)}));
        QCOMPARE(program.moves(), "h8g8");
        QVERIFY(!program.model.isLookingBack());
        program.table.redo();
        QCOMPARE(toQString(program.model.record().mainLine()), "h8g8c3g9");
    }

    void unsavedEdits()
    {
        const Samples folder;
        putFile(folder, "autosave/game-1.sgf", bytesOf(folder.filePath("studying/game-1.sgf")));
        const WindowFixture program(folder);
        QTRY_COMPARE(program.moves(), "h8g8j9");
        QCOMPARE(program.shown().record().tree.value(program.shown().currentNode(), "C"), "Try this");
        QCOMPARE(program.shown().record().tree.moveCount(), 5);
    }

    void aReviewedGameWithASwapAndClocks()
    {
        const GameRecord game = readRecordFile(WUZI_SAMPLES "/games/reviewed.sgf").games.value(0);
        QCOMPARE(GameInfo::of(game).setup(),
                 (GameSetup{{Rule::Standard}, {}, {}, {Protocol::Swap2}, {10min, 5s}}));
        QVERIFY(GameInfo::of(game).isSwapped);
        QCOMPARE(game.result().winner, Stone::Black);
        const Review review = readReview(game, game.tree.endOfLine(NodeId::Root));
        QVERIFY(review.isComplete());
        QCOMPARE(toQString(review.moves.at(5).bestMove()), "i9");
    }

    void puzzleProgress()
    {
        const Samples folder;
        const PuzzleProgress expected{473, {{"09bab4fd72ae8d34", Attempt::Failed}}};
        QCOMPARE(ProgressFile<PuzzleProgress>(folder.filePath("puzzles.json")).read().progress, expected);
    }

    void aNetworkSeat()
    {
        const Samples folder;
        const auto ticket = net::TicketFile(folder.path()).take([](const net::Ticket&) { return true; });
        QVERIFY(ticket && ticket->role == net::Role::Host);
        QCOMPARE(ticket->place() + ' ' + ticket->code + ' ' + ticket->token,
                 "127.0.0.1:45600 4242 769bd4077bcf41aaa236757d455bff90");
        QCOMPARE(ticket->game->deeds.size(), 2U);
        QCOMPARE(ticket->game->times.back(), 74ms);
    }

    void aSeatAtAServer()
    {
        const Samples folder(WUZI_SAMPLES "-0.3.0/online");
        const auto ticket = net::TicketFile(folder.path()).take([](const net::Ticket&) { return true; });
        QVERIFY(ticket && ticket->role == net::Role::Guest && ticket->isOnline);
        QCOMPARE(ticket->server.toString() + ' ' + ticket->code, "ws://127.0.0.1:4000/v1 7-381204");
        QCOMPARE(ticket->token.size(), 64);
        QCOMPARE(ticket->game->deeds.size(), 2U);
    }

    /// Each node of these was given its own line as a comment, so a reader that numbers nodes anew fails
    /// here.
    void draftsOfEveryFormat()
    {
        const Samples folder;
        const QString drafts = folder.filePath("drafts_by_format");
        QSet<const Format*> formats;
        for (const Draft::Entry& entry : Draft::allIn(drafts)) {
            const DocumentData document = Draft(drafts, entry.key).restore([](int) { return true; }).value();
            QVERIFY2(document.gameCount() > 0, qPrintable(entry.key));
            formats << document.read.format;
            for (int index = 0; index < document.gameCount(); ++index) {
                const GameRecord game = document.game(index);
                const GameTree& tree = game.tree;
                QCOMPARE(tree.moveCount(), document.read.games[index].tree.moveCount() + 1);
                for (NodeId node = tree.firstChild(NodeId::Root); node != NodeId::None;
                     node = tree.nextInTree(node))
                    QCOMPARE(tree.value(node, "C"), toQString(game.movesTo(node)));
            }
        }
        QCOMPARE(formats.size(), 10);
    }

    void aSecondPersonsGameAndProgress()
    {
        const Samples folder(WUZI_SAMPLES "-0.2.0");
        WindowFixture program(folder);
        const People& people = program.workspace.people();
        QCOMPARE(people.nameOf(people.currentId()), "小明");
        QCOMPARE(people.beatenLevels(), QSet{2});
        QCOMPARE(GameInfo::of(program.model.record()).people.owner, people.currentId());
        QCOMPARE(program.table.wins(Stone::Black), 1);
        QCOMPARE(
            ProgressFile<PuzzleProgress>(folder.filePath(People::fileOf(people.currentId(), "puzzles.json")))
                .read()
                .progress.rating,
            340);
        const Diary diary =
            Diary::fromJson(QJsonDocument::fromJson(
                                bytesOf(folder.filePath(People::fileOf(people.currentId(), "learning.json"))))
                                .object());
        QCOMPARE(diary.solvedExercises, QSet{Course::get().lessons.front().keys.front()});
        QCOMPARE(diary.dueOn(QDate(2026, 12, 30)).value(0).puzzle().moves, 3);
    }

    void aDraftWithPackedMoves()
    {
        const Samples folder(WUZI_SAMPLES "-0.2.0");
        const WindowFixture program(folder);
        QTRY_COMPARE(sgfBody(program.shown().record()), ";B[hh](;W[hg]C[onetwo];B[ig];W[gi])(;W[ig])");
    }

    void aPuzzleSet()
    {
        const Puzzle puzzle = puzzlesIn(readRecordFile(WUZI_SAMPLES "-0.2.0/set.sgf").games).at(0);
        QCOMPARE(puzzle.goal, Goal::Win);
        QCOMPARE(puzzle.comment, "活三");
        QCOMPARE(toQString(puzzle.authorsAnswer()), "g8");
    }

    void aGameWithHelpAndATabWithAReviewedRepertoire()
    {
        const Samples folder(WUZI_SAMPLES "-0.3.0");
        const WindowFixture program(folder);
        QCOMPARE(toQString(program.model.record().mainLine()), "h8i8i9h9");
        QVERIFY(GameInfo::of(program.model.record()).hadHelp);
        QVERIFY(program.analyse().isInFront());
        QTRY_COMPARE(program.moves(), "h8h9h6i10g7i7j6");
        const GameRecord& record = program.shown().record();
        const NodeId end = program.shown().currentNode();
        QCOMPARE(GameInfo::openingOf(record), OpeningChoice{Protocol::Soosorv});
        QCOMPARE(record.tree.value(NodeId::Root, "WZREP"), "W");
        QVERIFY(record.tree.value(end, "C").endsWith("a note"));
        QCOMPARE(ScoreSheet::of(record, end).value().text().simplified(),
                 "1.h8 2.h9 3.h6 swap 4.i10 =3 stay (i7 i6 g7) 5.g7 6.i7 7.j6");
        const Review review = readReview(record, end);
        QVERIFY(review.isComplete());
        QCOMPARE(review.moves.at(3).verdictWithSteps(), Verdict::Blunder);
    }

    void progressInARepertoire()
    {
        const Samples folder(WUZI_SAMPLES "-0.3.0");
        const Diary diary = ProgressFile<Diary>(folder.filePath("learning.json")).read().progress;
        QCOMPARE(diary.repertoire.value(0xa79c6185da2cb22e), (Schedule{QDate(2027, 1, 3), 1}));
    }

    void parcelsOfThemeTallies()
    {
        const Samples folder(WUZI_SAMPLES "-0.3.0");
        const Diary diary = ProgressFile<Diary>(folder.filePath("learning.json")).read().progress;
        QCOMPARE(diary.motifs.value(Motif::DoubleFour), (Diary::Tally{.tried = 5, .solved = 3}));
        QCOMPARE(diary.parcels.keys(), QStringList{"6f1d3c0b9a2e4d57b8c41e7a05f9d263"});
        QCOMPARE(diary.parcels.first().value(Motif::DoubleFour), (Diary::Tally{.tried = 3, .solved = 2}));
    }

    void theSecondVersionOfTheDatabase()
    {
        const ScratchDatabase scratch;
        putFile(scratch.folder, "positions.sqlite", bytesOf(WUZI_SAMPLES "-0.3.0/positions.sqlite"));
        const Position position = played("h8h9h6i10", {Rule::Renju});
        // Only a finding has the move i6.
        QCOMPARE(scratch.counts(position), "g7:1 i6:0 i7:1");
        QCOMPARE(scratch.blackPlayers({.player = "甲"}), "乙, 甲");
    }

    void aRehearsal()
    {
        const GameRecord game = readRecordFile(WUZI_SAMPLES "-0.3.0/rehearsal.sgf").games.at(0);
        QCOMPARE(GameInfo::of(game).givenMoves, std::optional(0));
    }

    void theLinesThatAReviewHasAdded()
    {
        const GameRecord game = readRecordFile(WUZI_SAMPLES "-0.3.0/reviewed.sgf").games.at(0);
        const GameTree& tree = game.tree;
        const NodeId fifth = tree.pathTo(tree.endOfLine(NodeId::Root)).at(5);
        QVERIFY(isUntouchedReviewLine(tree, tree.nextSibling(tree.firstChild(fifth))));
        QVERIFY(!isUntouchedReviewLine(tree, tree.nextSibling(fifth)));
    }

    void aProof()
    {
        const ProofFile::Reading read = ProofFile::read(WUZI_SAMPLES "-0.3.0/win.wzproof");
        QCOMPARE(read.whyUnusable(), "");
        QVERIFY(ProofCheck::of(read.proof).isValid());
    }

    void puzzlesWithPointsAndALimit()
    {
        const Puzzles set = puzzlesIn(readRecordFile(WUZI_SAMPLES "-0.3.0/set.sgf").games);
        QCOMPARE(set.at(0).goal, Goal::FindPoints);
        QCOMPARE(toQString(set.at(0).authorsAnswer()), "g8k8");
        QCOMPARE(set.at(1).goal, Goal::WinWithin);
        QCOMPARE(set.at(1).moves, 2);
    }
};

QTEST_MAIN(StoredTest)
#include "tst_stored.moc"
