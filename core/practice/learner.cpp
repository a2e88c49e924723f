#include "core/practice/learner.h"

#include "core/practice/course.h"
#include "core/practice/progress_json.h"
#include "core/study/position_key.h"
#include "core/study/threats.h"

namespace wuzi {
namespace {

constexpr int diaryFormat = 1;
constexpr int ratingPerLesson = 20;
constexpr int ratingPerLevel = 120;

ProgressJson::Contents readDiary(const QString& path)
{
    return ProgressJson::read(path, diaryFormat,
                              [](const QJsonObject& json) { return json["repeats"].isObject(); });
}

} // namespace

void Learner::open(const Files& files, const std::function<void()>& then)
{
    m_files = files;
    m_reading.start(
        [files](const TaskRun& /*run*/) {
            return std::pair(ProgressFile::read(files.puzzles), readDiary(files.diary));
        },
        [this, then](const auto& stored) {
            const auto& [puzzles, diary] = stored;
            m_puzzles = puzzles.progress;
            m_diary = Diary::fromJson(diary.json);
            m_ratingChange = 0;
            then();
            emit changed();
            if (const QString text = puzzles.problem.isEmpty() ? diary.problem : puzzles.problem;
                !text.isEmpty())
                emit problem(text);
        });
}

void Learner::placeBy(int levelBeaten)
{
    if (!m_puzzles.attempts.isEmpty())
        return;
    const auto lessons = std::ranges::count_if(
        Course::get().lessons, [&](const CourseLesson& lesson) { return lesson.isDone(m_diary); });
    m_puzzles.rating = PuzzleProgress::firstRating +
                       std::max(ratingPerLesson * static_cast<int>(lessons), ratingPerLevel * levelBeaten);
}

void Learner::recordPuzzle(const Puzzle& puzzle, Attempt attempt, QDate today)
{
    const int before = m_puzzles.rating;
    const bool isFirst = !m_puzzles.attempts.contains(symmetricKey(puzzle.position));
    m_puzzles.record(puzzle, attempt);
    m_ratingChange = m_puzzles.rating - before;
    write([puzzle, attempt, before](const Files& files) {
        return ProgressFile::add(files.puzzles, puzzle, attempt, before);
    });
    changeDiary([=, rating = m_puzzles.rating](Diary& diary) {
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

void Learner::recordRepeat(const Puzzle& puzzle, Attempt attempt, QDate today)
{
    changeDiary([=](Diary& diary) {
        diary.repeated(puzzle, attempt, today);
        if (attempt != Attempt::Failed)
            diary.days << today;
    });
}

void Learner::recordExercise(const Puzzle& exercise, QDate today)
{
    changeDiary([key = positionKey(exercise.position), today](Diary& diary) {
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

void Learner::recordReview(const Review& review, Stone colour, QDate today)
{
    const std::optional<double> accuracy = review.accuracy(colour);
    if (!accuracy || !review.isComplete())
        return;
    Puzzles mistakes;
    for (const int index : review.mistakes(colour)) {
        // Where the game was lost anyway, there is no good move to find.
        if (!review.moves[index].assessment->best.score.isLoss())
            mistakes.push_back(Puzzle::fromMistake(review, index));
    }
    const QString key = positionKey(afterMove(review.moves.back().before, review.moves.back().move));
    changeDiary([=](Diary& diary) {
        const bool isNew = !diary.games.contains(key);
        diary.games[key] = {isNew ? today : diary.games[key].date, qRound(*accuracy)};
        for (const Puzzle& mistake : isNew ? mistakes : Puzzles())
            diary.addRepeat(mistake, today);
    });
}

void Learner::changeDiary(const std::function<void(Diary&)>& change)
{
    change(m_diary);
    emit changed();
    write([change](const Files& files) {
        const auto [json, trouble, mayWrite] = readDiary(files.diary);
        if (!mayWrite)
            return trouble;
        Diary diary = Diary::fromJson(json);
        change(diary);
        const QString error = ProgressJson::write(files.diary, diaryFormat, diary.toJson());
        return error.isEmpty() ? trouble : error;
    });
}

void Learner::write(const std::function<QString(const Files&)>& work)
{
    if (!m_files)
        return;
    m_worker.start([this, work, files = *m_files] {
        if (const QString trouble = work(files); !trouble.isEmpty())
            m_worker.post([this, trouble] { emit problem(trouble); });
    });
}

} // namespace wuzi
