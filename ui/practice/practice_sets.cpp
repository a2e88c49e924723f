#include "ui/practice/practice_sets.h"

#include "core/coach/standing.h"
#include "core/game/game_info.h"
#include "core/game/game_plan.h"
#include "core/game/game_setup.h"
#include "core/puzzles/puzzle_form.h"
#include "core/record/record_file.h"
#include "ui/kit/file_dialogs.h"
#include "ui/practice/learn_home.h"
#include "ui/practice/repertoire_shelf.h"

namespace wuzi {
namespace {

/// Version 0.1 kept a place among its twelve lessons here.
constexpr const char* formerLessonKey = "study/lesson";
/// The id of the lesson on the screen, and its step.
constexpr const char* openLessonKey = "study/openLesson";
constexpr const char* puzzleRuleKey = "study/puzzleRule";
constexpr const char* puzzleKindKey = "study/puzzleKind";
constexpr const char* puzzleFolderKey = "study/puzzleFolder";
constexpr RecordLimits puzzleFileLimits{.games = mostPuzzlesInSet};

} // namespace

PracticeSets::PracticeSets(PracticePlace& learn, PracticePlace& puzzles, People& people,
                           const QDir& dataFolder)
    : Feature(puzzles.shell(), &puzzles),
      m_learn(learn),
      m_puzzles(puzzles),
      m_people(people),
      m_dataFolder(dataFolder),
      m_repertoires(new RepertoireShelf(
          learn, [this](const auto& then) { withLearner([this, then] { then(m_learner); }); }))
{
    connect(&puzzles, &PracticePlace::setBegun, this, [this] { m_collectionPath.clear(); });
    connect(&puzzles.exercise(), &Exercise::solvedUnaided, this, &PracticeSets::noteSolved);
    bindCommands();
    connect(&people, &People::switched, this, &PracticeSets::followPerson);
    connect(&people, &People::joined, this, &PracticeSets::followPerson);
    connect(&learn, &PracticePlace::gameWanted, this, &PracticeSets::gameWanted);
    connect(&learn, &PracticePlace::backWanted, this, &PracticeSets::goBackInLearn);
    connect(&puzzles, &PracticePlace::backWanted, &shell(), &Shell::goBack);
    connect(&puzzles, &PracticePlace::usualSetWanted, this, [this] { openPuzzles(); });
}

void PracticeSets::bindCommands()
{
    // A place is found as it was left. Asking for it again from inside leads back to its front page, or to
    // its usual set.
    const auto goToLearn = [this] {
        if (m_learn.hasBegun() && (!m_learn.page() || m_repertoires->isTraining()) && !m_learn.isInFront())
            shell().show(m_learn);
        else
            openHome();
    };
    const auto goToPuzzles = [this] {
        if (m_puzzles.hasBegun() && (m_puzzles.hasUsualSet() || !m_puzzles.isInFront()))
            shell().show(m_puzzles);
        else
            openPuzzles();
    };
    shell().bind(Command::GoToLearn, {.run = goToLearn, .isChecked = [this] { return m_learn.isInFront(); }},
                 &m_learn, nullptr);
    shell().bind(Command::ContinueCourse, {[this] {
                     withLearner(unlessTurnedAway([this] { openLesson(nextLesson().value_or(0)); }));
                 }},
                 &m_learn, nullptr);
    bindAnywhere(Command::GoToPuzzles,
                 {.run = goToPuzzles, .isChecked = [this] { return m_puzzles.isInFront(); }});
    bindAnywhere(Command::TodaysPuzzle, {[this] { openDailyPuzzle(); }});
    bindAnywhere(Command::OwnPuzzles, {[this] { chooseCollection(); }});
}

void PracticeSets::updateTexts()
{
    if (m_learn.isInFront() && m_learn.page() && !m_repertoires->isTraining())
        openHome();
}

void PracticeSets::followPerson()
{
    m_repertoires->cancel();
    m_loading.cancel();
    m_opening.cancel();
    const Command here = m_learn.isInFront() ? Command::GoToLearn : Command::GoToPuzzles;
    const bool isHere = m_learn.isInFront() || m_puzzles.isInFront();
    if (isHere)
        shell().goBack();
    m_learn.forgetSet();
    m_puzzles.forgetSet();
    m_waiting.clear();
    m_learner.reset();
    if (isHere)
        shell().run(here);
}

void PracticeSets::withLearner(const Then& then)
{
    if (m_learner && m_waiting.empty())
        return then();
    m_waiting.push_back(then);
    if (m_learner)
        return;
    const auto pathOf = [this](const QString& id, const QString& name) {
        return m_dataFolder.filePath(People::fileOf(id, name));
    };
    std::shared_ptr<Learner>& learner = m_learners[m_people.currentId()];
    if (!learner) {
        learner = std::make_shared<Learner>(pathOf(m_people.currentId(), "puzzles.json"),
                                            pathOf(m_people.currentId(), "learning.json"));
        connect(learner.get(), &Learner::problem, this,
                [this](const QString& text) { messages().showNotice(text); });
        connect(learner.get(), &Learner::changed, this, [this, changed = learner.get()] {
            if (changed == m_learner.get())
                m_people.notePractisedReach(practisedReach(*changed));
        });
    }
    std::vector<Learner::Joined> joined;
    for (const QString& id : m_people.joinedIds())
        joined.push_back({pathOf(id, "puzzles.json"), pathOf(id, "learning.json")});
    m_learner = learner;
    m_learner->read(
        [this, asked = learner.get()] {
            if (m_learner.get() != asked)
                return;
            for (const Then& waiting : std::exchange(m_waiting, {}))
                waiting();
        },
        joined);
}

void PracticeSets::withRepeats(const std::function<void(const QList<Diary::Repeat>&)>& then)
{
    withLearner([this, then] { then(m_learner->diary().repeats.values()); });
}

void PracticeSets::withProgress(const std::function<void(const Learner&)>& then)
{
    withLearner([this, then] { then(*m_learner); });
}

PracticeSets::Then PracticeSets::unlessTurnedAway(const Then& then) const
{
    return [this, then, count = shell().showCount()] {
        if (shell().showCount() == count)
            then();
    };
}

void PracticeSets::withPuzzles(const Then& then)
{
    m_loading.cancel();
    m_opening.cancel();
    if (m_shipped)
        return withLearner(unlessTurnedAway(then));
    m_loading.start([](const TaskRun& /*run*/) { return KeyedPuzzles(shippedPuzzles()); },
                    [this, begin = unlessTurnedAway(then)](KeyedPuzzles shipped) {
                        m_shipped = std::make_shared<const KeyedPuzzles>(std::move(shipped));
                        withLearner(begin);
                    });
}

std::optional<int> PracticeSets::nextLesson() const
{
    const Course& course = Course::get();
    const auto last =
        std::ranges::find(course.lessons, settings().value(m_people.ownKey(Workspace::lessonKey)).toString(),
                          &CourseLesson::id);
    const int first =
        last != course.lessons.end()
            ? static_cast<int>(last - course.lessons.begin())
            : course.lessonAtFormerPlace(settings().value(m_people.ownKey(formerLessonKey)).toInt())
                  .value_or(0);
    return course.nextUnfinished(m_learner->diary(), first);
}

void PracticeSets::goBackInLearn()
{
    if (qobject_cast<LearnHome*>(m_learn.page()))
        shell().goBack();
    else
        openHome();
}

void PracticeSets::openHome()
{
    m_repertoires->read(
        [this, count = shell().showCount()](const std::shared_ptr<const Repertoire>& repertoire) {
            if (shell().showCount() == count)
                showHome(repertoire);
        });
}

void PracticeSets::showHome(const std::shared_ptr<const Repertoire>& repertoire)
{
    withLearner(unlessTurnedAway([this, repertoire] {
        const auto due =
            repertoire ? std::optional(DueCount::of(*repertoire, m_learner->diary(), QDate::currentDate()))
                       : std::nullopt;
        auto* home = new LearnHome(*m_learner, m_people, nextLesson(), due, &m_learn);
        connect(home, &LearnHome::repertoireChosen, m_repertoires, &RepertoireShelf::trainAll);
        settings().remove(m_people.ownKey(openLessonKey));
        connect(home, &LearnHome::lessonChosen, this, &PracticeSets::openLesson);
        connect(home, &LearnHome::repeatsChosen, this,
                [this] { m_learn.begin(repeatPractice(m_learner, QDate::currentDate())); });
        connect(home, &LearnHome::dailyPuzzleChosen, this, &PracticeSets::openDailyPuzzle);
        connect(home, &LearnHome::puzzlesChosen, this, [this] { openPuzzles(); });
        connect(home, &LearnHome::gameChosen, this, &PracticeSets::gameWanted);
        m_learn.showPage(home);
    }));
}

void PracticeSets::openCourseAt(CourseSpot spot)
{
    withLearner(unlessTurnedAway([this, spot] {
        const auto remember = [this, open = m_people.ownKey(openLessonKey),
                               tried = m_people.ownKey(Workspace::lessonKey)](CourseSpot shown,
                                                                              bool isTried) {
            const QString id = Course::get().lessons[shown.lesson].id;
            settings().setValue(open, QStringList{id, QString::number(shown.step.value_or(0))});
            // A look at a later lesson must not move Continue.
            if (isTried)
                settings().setValue(tried, id);
        };
        m_learn.begin(coursePractice(m_learner, spot, remember));
    }));
}

void PracticeSets::resumeLearning()
{
    const QStringList open = settings().value(m_people.ownKey(openLessonKey)).toStringList();
    const std::vector<CourseLesson>& lessons = Course::get().lessons;
    if (const auto lesson = std::ranges::find(lessons, open.value(0), &CourseLesson::id);
        lesson != lessons.end())
        openCourseAt({static_cast<int>(lesson - lessons.begin()), open.value(1).toInt()});
    else
        openHome();
}

void PracticeSets::practise(Motif idea)
{
    withLearner(unlessTurnedAway([this, idea] {
        const std::optional<int> lesson = Course::get().lessonOn(idea);
        if (lesson && !Course::get().lessons[*lesson].isDone(m_learner->diary()))
            openLesson(*lesson);
        else
            openPuzzles(idea);
    }));
}

void PracticeSets::noteReview(const GameRecord& game, const Review& review)
{
    const GameInfo info = GameInfo::of(game);
    if (const Stone colour = m_people.ownColourIn(info); info.start.isValid() && colour != Stone::None)
        withLearner([this, review, colour, start = info.start] {
            m_learner->recordReview(review.seenWithin(m_people.reach()), colour, QDate::currentDate(), start);
        });
}

void PracticeSets::noteSolved()
{
    withLearner([this] { m_learner->recordDay(QDate::currentDate()); });
}

bool PracticeSets::finishWriting()
{
    return std::ranges::all_of(std::as_const(m_learners), &Learner::finishWriting);
}

void PracticeSets::openPuzzles(std::optional<Motif> motif)
{
    withPuzzles([this, motif] {
        const QString kindKey = m_people.ownKey(puzzleKindKey);
        const QString ruleKey = m_people.ownKey(puzzleRuleKey);
        const PuzzleFilter filter{motif ? PuzzleFilter::kindOf(*motif) : settings().value(kindKey).toInt(),
                                  settings().value(ruleKey, PuzzleFilter::ruleOf(playedRule())).toInt()};
        const auto remember = [this, kindKey, ruleKey](PuzzleFilter chosen) {
            settings().setValue(kindKey, chosen.kind);
            settings().setValue(ruleKey, chosen.rule);
        };
        const QSet<int> beaten = m_people.beatenLevels();
        m_learner->placeBy(Course::get().doneCount(m_learner->diary()),
                           beaten.isEmpty() ? 0 : std::ranges::max(beaten));
        m_puzzles.begin(ratedPractice(m_shipped, m_learner, filter, remember), true);
    });
}

void PracticeSets::openDailyPuzzle()
{
    withPuzzles(
        [this] { m_puzzles.begin(dailyPractice(m_shipped->puzzles, m_learner, QDate::currentDate())); });
}

void PracticeSets::chooseCollection()
{
    askForFile(&window(),
               {tr("Open puzzles"), settings().value(puzzleFolderKey).toString(), FileQuestion::puzzleSets()},
               [this](const QString& path) { openCollection(path); });
}

Rule PracticeSets::playedRule() const
{
    return people().lastPlan().setup.variant.rule;
}

void PracticeSets::openCollection(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    settings().setValue(puzzleFolderKey, QFileInfo(path).path());
    m_loading.cancel();
    m_opening.start(
        [path, variant = Variant{playedRule()}](const Progress& progress) {
            const ReadResult read =
                readRecordFile(path, {.variant = variant, .progress = progress, .limits = puzzleFileLimits});
            return std::pair(KeyedPuzzles(puzzlesIn(read.games)),
                             read.error.isEmpty() ? read.notices.join(u' ') : read.error);
        },
        [this, name, path](const std::pair<KeyedPuzzles, QString>& read) {
            messages().closeNotice();
            if (!read.first.puzzles.empty())
                withLearner([this, name, path, set = read.first] {
                    m_puzzles.begin(setPractice(set, name, m_learner));
                    m_collectionPath = path;
                });
            if (!read.second.isEmpty())
                messages().showNotice(tr("%1: %2").arg(name, read.second));
        });
    messages().showProgress(m_opening, tr("Opening %1…").arg(name));
}

} // namespace wuzi
