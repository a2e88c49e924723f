#include "core/progress/learner.h"

#include "core/study/position_key.h"
#include "core/study/reason.h"
#include "core/study/threats.h"

namespace wuzi {
namespace {

constexpr std::chrono::seconds retryDelay{3};
constexpr int ratingPerLesson = 20;
constexpr int ratingPerLevel = 120;

/// The file at `path` is emptied, not ignored, since a window that was open at the joining still adds to it.
template <typename Kept>
void moveProgress(const QString& path, ProgressFile<Kept>& into)
{
    ProgressFile<Kept> from(path);
    // A kill between the two writes below has it absorbed again. Only tallies would then count twice.
    const auto prepare = []([[maybe_unused]] Kept& other) {
        if constexpr (std::is_same_v<Kept, Diary>)
            other.parcelTallies();
    };
    if (from.read().progress == Kept() || !from.addNowOrNever(prepare))
        return;
    from.add([&into](Kept& other) {
        if (into.addNowOrNever([&other](Kept& own) { own.absorb(other); }))
            other = {};
    });
}

} // namespace

Learner::Learner(const QString& puzzlesPath, const QString& diaryPath)
    : m_files({ProgressFile<PuzzleProgress>(puzzlesPath), ProgressFile<Diary>(diaryPath)})
{
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, &Learner::writeWhatIsLeft);
}

Learner::~Learner()
{
    writeWhatIsLeft();
}

void Learner::read(const std::function<void()>& then, const std::vector<Joined>& joined)
{
    m_reading.start(
        [&files = m_files.value(), joined](const TaskRun& /*run*/) {
            for (const Joined& each : joined) {
                moveProgress(each.puzzlesPath, files.puzzles);
                moveProgress(each.diaryPath, files.diary);
            }
            return std::pair(files.puzzles.read(), files.diary.read());
        },
        [this, then](const auto& stored) {
            const auto& [puzzles, diary] = stored;
            m_puzzles = puzzles.progress;
            m_diary = diary.progress;
            m_ratingChange = 0;
            emit changed();
            then();
            if (const QString text = puzzles.problem.isEmpty() ? diary.problem : puzzles.problem;
                !text.isEmpty())
                emit problem(text);
        });
}

bool Learner::finishWriting()
{
    writeWhatIsLeft();
    m_worker.waitForDone();
    return !m_files || (m_files->puzzles.isWritten() && m_files->diary.isWritten());
}

void Learner::placeBy(int lessonsDone, int levelBeaten)
{
    if (m_puzzles.attempts.isEmpty())
        m_puzzles.rating = PuzzleProgress::firstRating +
                           std::max(ratingPerLesson * lessonsDone, ratingPerLevel * levelBeaten);
}

void Learner::recordPuzzle(const Puzzle& puzzle, Attempt attempt, QDate today)
{
    const int before = m_puzzles.rating;
    const bool isFirst = !m_puzzles.attempts.contains(symmetricKey(puzzle.position));
    const auto change = [puzzle, attempt, before](PuzzleProgress& progress) {
        // The rating that placeBy() gives is stored only with the first attempt.
        if (progress.attempts.isEmpty())
            progress.rating = before;
        progress.record(puzzle, attempt);
    };
    change(m_puzzles);
    m_ratingChange = m_puzzles.rating - before;
    write([change](Files& files) { return files.puzzles.add(change); });
    changeDiary([=, rating = m_puzzles.rating, isRated = m_puzzles.hasRating()](Diary& diary) {
        if (isRated)
            diary.ratings[today] = rating;
        for (const Motif motif : isFirst ? puzzle.motifs : std::vector<Motif>()) {
            ++diary.motifs[motif].tried;
            diary.motifs[motif].solved += attempt == Attempt::Solved ? 1 : 0;
        }
        if (attempt == Attempt::Failed)
            diary.addRepeat(puzzle, today.addDays(1));
        else
            diary.days << today;
    });
}

void Learner::recordDailyPuzzle(QDate date)
{
    changeDiary([date](Diary& diary) {
        diary.dailyPuzzle = date;
        diary.days << date;
    });
}

void Learner::recordDay(QDate today)
{
    if (!m_diary.days.contains(today))
        changeDiary([today](Diary& diary) { diary.days << today; });
}

void Learner::recordRepeat(const Puzzle& puzzle, Attempt attempt, QDate today)
{
    changeDiary([=](Diary& diary) {
        diary.repeated(puzzle, attempt, today);
        if (attempt != Attempt::Failed)
            diary.days << today;
    });
}

void Learner::recordRepertoire(quint64 spot, bool isRight, QDate today)
{
    changeDiary([=](Diary& diary) { diary.answered(spot, isRight, today); });
}

void Learner::recordFirstTry(const QString& key, Attempt attempt)
{
    changeDiary([key, attempt](Diary& diary) {
        // Only taking a solved exercise again makes up for a miss, and that can lose nothing.
        const bool isRetake = diary.solvedExercises.contains(key);
        if (isRetake && attempt == Attempt::Solved)
            diary.stumbledExercises.remove(key);
        else if (!isRetake && attempt != Attempt::Solved)
            diary.stumbledExercises << key;
    });
}

void Learner::recordExercise(const QString& key, QDate today)
{
    changeDiary([key, today](Diary& diary) {
        diary.solvedExercises << key;
        diary.days << today;
    });
}

void Learner::recordOwnPuzzle(const QString& key, QDate today)
{
    changeDiary([key, today](Diary& diary) {
        diary.solvedOwnPuzzles << key;
        diary.days << today;
    });
}

void Learner::recordReview(const Review& review, Stone colour, QDate today, const QDateTime& start)
{
    const std::optional<double> accuracy = review.accuracy(colour);
    // A game that has hardly begun says nothing of its player.
    constexpr std::size_t fewMoves = 6;
    if (!accuracy || !review.isComplete() || (!review.isFinished && review.moves.size() < fewMoves))
        return;
    Puzzles mistakes;
    for (const int index : review.mistakes(colour)) {
        // Where the game was lost anyway, there is no good move to find.
        const ReviewedMove& each = review.moves[index];
        const bool isBeyondThem =
            each.reach == Reach::Beginner && reasonForBlame(each).kind == Reason::Kind::Positional;
        if (!each.assessment->best.score.isLoss() && !isBeyondThem)
            mistakes.push_back(Puzzle::fromMistake(review, index));
    }
    // Version 0.2 knew a game by this.
    const QString ending = positionKey(afterMove(review.moves.back().before, review.moves.back().move));
    const QString key = Diary::keyOfGame(start);
    changeDiary([=](Diary& diary) {
        const Diary::ReviewedGame earlier = diary.games.value(key, diary.games.value(ending, {today, -1}));
        diary.games.remove(ending);
        diary.games[key] = {earlier.date, qRound(*accuracy)};
        // The same review again must not bring back mistakes that have been learned.
        for (const Puzzle& mistake : earlier == diary.games[key] ? Puzzles() : mistakes) {
            if (!diary.repeats.contains(symmetricKey(mistake.position)))
                diary.addRepeat(mistake, today);
        }
    });
}

void Learner::changeDiary(const ProgressFile<Diary>::Change& change)
{
    change(m_diary);
    write([change](Files& files) { return files.diary.add(change); });
    emit changed();
}

void Learner::write(const std::function<QString(Files&)>& work)
{
    if (!m_files)
        return;
    m_worker.start([this, work] {
        if (const QString trouble = work(*m_files); !trouble.isEmpty())
            m_worker.post([this, trouble] { emit problem(trouble); });
        if (!m_files->puzzles.isWritten() || !m_files->diary.isWritten())
            m_worker.post([this] { m_retry.start(retryDelay); });
    });
}

void Learner::writeWhatIsLeft()
{
    // The person was told at the first failure, and a notice every few seconds would be in their way.
    write([](Files& files) {
        files.puzzles.flush();
        files.diary.flush();
        return QString();
    });
}

} // namespace wuzi
