#include "core/progress/learner.h"
#include "core/record/record_file.h"
#include "core/study/position_key.h"
#include "core/study/reviewer.h"
#include "core/support/safe_files.h"
#include "tests/support/files.h"
#include "tests/support/sample_puzzles.h"

#include <QSignalSpy>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

const QDate today(2026, 3, 1);

/// Reading waits for all that `learner` has written.
std::shared_ptr<Learner> afterReading(const std::shared_ptr<Learner>& learner)
{
    bool isRead = false;
    learner->read([&] { isRead = true; });
    return QTest::qWaitFor([&] { return isRead; }, 60'000) ? learner : nullptr;
}

std::shared_ptr<Learner> opened(const QTemporaryDir& folder)
{
    return afterReading(
        std::make_shared<Learner>(folder.filePath("puzzles.json"), folder.filePath("learning.json")));
}

QString addSolved(const QString& path, const Puzzle& puzzle)
{
    return ProgressFile<PuzzleProgress>(path).add(
        [&](PuzzleProgress& progress) { progress.record(puzzle, Attempt::Solved); });
}

Diary storedDiary(const QTemporaryDir& folder)
{
    return ProgressFile<Diary>(folder.filePath("learning.json")).read().progress;
}

} // namespace

class LearnerTest : public QObject {
    Q_OBJECT

private slots:
    void daysInARowLastUntilADayIsMissed()
    {
        const Diary diary{.days = {today.addDays(-4), today.addDays(-2), today.addDays(-1)}};
        QCOMPARE(diary.daysInARow(today), 2);
        QCOMPARE(diary.daysInARow(today.addDays(1)), 0);
    }

    void aFailedPuzzleComesBackAtGrowingIntervals()
    {
        Learner learner;
        const Puzzle& puzzle = m_shipped[500];
        learner.recordPuzzle(puzzle, Attempt::Failed, today);
        QList<qint64> intervals;
        QDate last = today;
        for (const Attempt attempt : {Attempt::Solved, Attempt::Helped, Attempt::Solved, Attempt::Solved,
                                      Attempt::Solved, Attempt::Solved, Attempt::Solved}) {
            const Diary::Repeat repeat = learner.diary().repeats.first();
            QVERIFY(learner.diary().dueOn(repeat.due.addDays(-1)).isEmpty());
            QVERIFY(repeat.puzzle().position == puzzle.position && repeat.puzzle().goal == puzzle.goal);
            intervals << last.daysTo(repeat.due);
            last = repeat.due;
            learner.recordRepeat(repeat.puzzle(), attempt, last);
        }
        QCOMPARE(intervals, (QList<qint64>{1, 3, 1, 3, 7, 21, 60}));
        QVERIFY(learner.diary().repeats.isEmpty());
    }

    void theWeakestThemeNeedsSeveralTries()
    {
        const Diary diary{
            .motifs = {{Motif::Trap, {2, 0}}, {Motif::RightEnd, {6, 2}}, {Motif::FourThree, {9, 6}}}};
        QCOMPARE(diary.weakestMotif(), Motif::RightEnd);
        QCOMPARE((Diary{.motifs = {{Motif::Five, {9, 9}}}}.weakestMotif()), std::nullopt);
    }

    void mistakesOfAReviewAreKeptOnceAndTwoCopiesAddUp()
    {
        const GameRecord lost =
            GameRecord::fromMoves({}, parseMoves("h8g10h9g9h10h11h6h7g8i8i10f7j11k12g7g6j9e8").moves);
        const Review review =
            reviewGame(Review::of(lost, lost.tree.endOfLine(NodeId::Root)), {.nodes = 5'000});
        const QTemporaryDir folder;
        {
            const auto one = opened(folder);
            const auto other = opened(folder);
            one->recordReview(review, Stone::Black, today, today.startOfDay());
            one->recordReview(review, Stone::Black, today.addDays(1), today.startOfDay());
            afterReading(one);
            other->recordPuzzle(m_shipped.front(), Attempt::Solved, today);
        }
        const auto later = opened(folder);
        QCOMPARE(later->diary().games.size(), 1);
        QCOMPARE(later->puzzles().count(Attempt::Solved), 1);
        QVERIFY(later->diary().days.contains(today));
        const Puzzle mistake = later->diary().repeats[symmetricKey(review.moves[14].before)].puzzle();
        QCOMPARE(toString(mistake.mistake->move), "g7");
        QCOMPARE(mistake.mistake->assessment, review.moves[14].assessment);
        QCOMPARE(mistake.lastMove, at("k12"));
        QCOMPARE(later->diary().dueOn(today).size(), std::ssize(review.mistakes(Stone::Black)));
        QCOMPARE(Diary::fromJson(later->diary().toJson()), later->diary());
    }

    void aDiaryThatCannotBeReadIsNeverWrittenOver()
    {
        const QTemporaryDir folder;
        const QByteArray later = R"({"formatVersion":2})";
        const QString path = putFile(folder, "learning.json", later);
        opened(folder)->recordDailyPuzzle(today);
        QCOMPARE(bytesOf(path), later);

        putFile(folder, "learning.json", "{\"formatV");
        opened(folder)->recordDailyPuzzle(today);
        QCOMPARE(QDir(folder.path()).entryList({"learning.json.damaged-*"}).size(), 1);
        QCOMPARE(opened(folder)->diary().dailyPuzzle, today);
    }

    void aJoinedDiaryIsAbsorbedOnceThoughTheFirstTryFails()
    {
        const QTemporaryDir folder;
        const Learner::Joined other{folder.filePath("other-puzzles.json"), folder.filePath("other.json")};
        ProgressFile<Diary>(other.diaryPath).add([](Diary& diary) { diary.motifs[Motif::Five] = {2, 1}; });
        const QString path = putFile(folder, "learning.json", R"({"formatVersion":2})");
        Learner learner(folder.filePath("puzzles.json"), path);
        int readings = 0;
        learner.read([&] { ++readings; }, {other});
        QTRY_COMPARE(readings, 1);
        QVERIFY(QFile::remove(path));
        learner.read([&] { ++readings; }, {other});
        QTRY_COMPARE(readings, 2);
        QCOMPARE(storedDiary(folder).motifs.value(Motif::Five).tried, 2);
    }

    void aJoinedDiaryIsAbsorbedOnceThoughAKillLeavesItFull()
    {
        const QTemporaryDir folder;
        const Learner::Joined other{folder.filePath("other-puzzles.json"), folder.filePath("other.json")};
        const auto addTally = [&] {
            ProgressFile<Diary>(other.diaryPath).add([](Diary& diary) {
                diary.motifs[Motif::Five] += {2, 1};
            });
        };
        addTally();
        // A barred file stops the joining just before its write.
        const QString path = putFile(folder, "learning.json", R"({"formatVersion":2})");
        Learner learner(folder.filePath("puzzles.json"), path);
        int readings = 0;
        learner.read([&] { ++readings; }, {other});
        QTRY_COMPARE(readings, 1);
        const QByteArray unemptied = bytesOf(other.diaryPath);
        QVERIFY(QFile::remove(path));
        learner.read([&] { ++readings; }, {other});
        QTRY_COMPARE(readings, 2);

        putFile(folder, "other.json", unemptied);
        addTally();
        learner.read([&] { ++readings; }, {other});
        QTRY_COMPARE(readings, 3);
        QVERIFY(storedDiary(folder).motifs.value(Motif::Five) == (Diary::Tally{4, 2}));
    }

    void progressAddsUpInItsFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/puzzles.json");
        PuzzleProgress expected;
        for (Puzzle puzzle : {fourThree(), openThreeToStop()}) {
            puzzle.difficulty = PuzzleProgress::firstRating;
            expected.record(puzzle, Attempt::Solved);
            QCOMPARE(addSolved(path, puzzle), "");
        }
        QCOMPARE(expected.rating, 874);
        QCOMPARE(ProgressFile<PuzzleProgress>(path).read().progress, expected);
    }

    void readsFormatOne()
    {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("p"), R"({"formatVersion":1,"rating":812,"attempts":{"00ff":"helped"}})");
        QCOMPARE(ProgressFile<PuzzleProgress>(folder.filePath("p")).read().progress,
                 (PuzzleProgress{812, {{"00ff", Attempt::Helped}}}));
    }

    void neverOverwritesWhatItCannotRead()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("puzzles.json");
        const QByteArray later = R"({"formatVersion":2})";
        replaceFile(path, later);
        QVERIFY(addSolved(path, fourThree()).contains("later version"));
        QCOMPARE(readFileContents(path).bytes, later);

        replaceFile(path, "{\"formatV");
        QVERIFY(addSolved(path, fourThree()).contains("damaged"));
        QCOMPARE(QDir(folder.path()).entryList({"*.damaged-*"}).size(), 1);
        QCOMPARE(ProgressFile<PuzzleProgress>(path).read().progress.count(Attempt::Solved), 1);
    }

    void twoCopiesThatWriteAtOnceLoseNothing()
    {
        constexpr int each = 40;
        const QTemporaryDir folder;
        const std::array copies{opened(folder), opened(folder)};
        for (int index = 0; index < 2 * each; ++index)
            copies[index % 2]->recordPuzzle(m_shipped[index], Attempt::Failed, today);
        for (const auto& copy : copies)
            QVERIFY(afterReading(copy));
        QTRY_COMPARE_WITH_TIMEOUT(storedDiary(folder).repeats.size(), 2 * each, 20'000);
        QTRY_COMPARE(opened(folder)->puzzles().count(Attempt::Failed), 2 * each);
    }

    void aFileThatAnotherCopyHoldsIsWrittenLater()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("learning.json");
        ProgressFile<Diary> file(path);
        {
            StoreLock other(path);
            QCOMPARE(other.take(), StoreLock::State::Held);
            QVERIFY(file.add([](Diary& diary) { diary.days << today; }).contains("Another copy"));
            QVERIFY(!QFile::exists(path));
        }
        QCOMPARE(file.flush(), "");
        QCOMPARE(storedDiary(folder).days, QSet{today});
    }

    void whatAFullDiskRefusedIsWrittenLater_data()
    {
        QTest::addColumn<bool>("quits");
        QTest::newRow("by itself") << false;
        QTest::newRow("on quitting") << true;
    }

    void whatAFullDiskRefusedIsWrittenLater()
    {
        if (!FullDisk::isPossible)
            QSKIP("A full disk cannot be imitated here");
        QFETCH(bool, quits);
        const QTemporaryDir folder;
        auto learner = opened(folder);
        const QSignalSpy problems(learner.get(), &Learner::problem);
        {
            const FullDisk full;
            learner->recordPuzzle(m_shipped.front(), Attempt::Solved, today);
            afterReading(learner);
        }
        QVERIFY(problems.value(0).value(0).toString().contains("could not be saved"));
        const PuzzleProgress puzzles = learner->puzzles();
        const Diary diary = learner->diary();
        QCOMPARE(puzzles.count(Attempt::Solved), 1);
        QCOMPARE(diary.days, QSet{today});
        if (quits)
            learner.reset();
        QTRY_COMPARE_WITH_TIMEOUT(storedDiary(folder), diary, 20'000);
        QCOMPARE(opened(folder)->puzzles(), puzzles);
    }

private:
    Puzzles m_shipped = shippedPuzzles();
};

QTEST_GUILESS_MAIN(LearnerTest)
#include "tst_learner.moc"
