#include "core/course/course.h"
#include "core/net/ticket.h"
#include "core/people/people.h"
#include "core/progress/diary.h"
#include "core/progress/puzzle_progress.h"
#include "core/record/formats.h"
#include "core/study/stored_review.h"
#include "tests/support/files.h"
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
        const Samples folder(WUZI_SAMPLES "-0.2.0/online");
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
};

QTEST_MAIN(StoredTest)
#include "tst_stored.moc"
