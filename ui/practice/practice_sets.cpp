#include "ui/practice/practice_sets.h"

#include "core/game/game_setup.h"
#include "core/record/record_file.h"

#include <QFileDialog>

namespace wuzi {
namespace {

constexpr const char* nextLessonKey = "study/lesson";
constexpr const char* puzzleKindKey = "study/puzzleKind";
constexpr const char* puzzleFolderKey = "study/puzzleFolder";
/// A file of more games is a database rather than a set of puzzles.
constexpr RecordLimits puzzleFileLimits{.games = 20'000};

} // namespace

PracticeSets::PracticeSets(PracticePlace& learn, PracticePlace& puzzles, const People& people,
                           const QDir& dataFolder)
    : Feature(puzzles.shell(), &puzzles),
      m_learn(learn),
      m_puzzles(puzzles),
      m_people(people),
      m_dataFolder(dataFolder)
{
    // A place is found as it was left. Asking for it again from inside another set leads back to the usual
    // one.
    const auto bindPlace = [this](Command command, PracticePlace& place, void (PracticeSets::*open)()) {
        const auto goThere = [this, &place, open] {
            if (place.hasBegun() && (place.hasUsualSet() || !place.isInFront()))
                shell().show(place);
            else
                (this->*open)();
        };
        shell().bind(command, {.run = goThere, .isChecked = [&place] { return place.isInFront(); }}, &place,
                     nullptr);
    };
    bindPlace(Command::GoToLearn, learn, &PracticeSets::openLessons);
    bindPlace(Command::GoToPuzzles, puzzles, &PracticeSets::openPuzzles);
    bindAnywhere(Command::OwnPuzzles, {[this] { chooseCollection(); }});
    connect(&puzzles, &PracticePlace::attemptMade, this, &PracticeSets::record);
    connect(&people, &People::switched, this, &PracticeSets::followPerson);
}

void PracticeSets::followPerson()
{
    m_loading.cancel();
    m_job.end();
    const Command here = m_learn.isInFront() ? Command::GoToLearn : Command::GoToPuzzles;
    const bool isHere = m_learn.isInFront() || m_puzzles.isInFront();
    if (isHere)
        shell().goBack();
    m_learn.forgetSet();
    m_puzzles.forgetSet();
    if (isHere)
        shell().run(here);
}

void PracticeSets::openLessons()
{
    const QString key = m_people.ownKey(nextLessonKey);
    m_learn.begin(lessonPractice(settings().value(key).toInt(),
                                 [this, key](int next) { settings().setValue(key, next); }),
                  true);
}

void PracticeSets::openPuzzles()
{
    m_job.end();
    m_loading.start([this, path = progressPath()](const Job::Run& run) {
        run.finish([this, puzzles = KeyedPuzzles(shippedPuzzles()), stored = ProgressFile::read(path)] {
            const QString key = m_people.ownKey(puzzleKindKey);
            const auto rememberKind = [this, key](int kind) { settings().setValue(key, kind); };
            m_puzzles.begin(
                ratedPractice(puzzles, stored.progress, settings().value(key).toInt(), rememberKind), true);
            if (!stored.problem.isEmpty())
                messages().showNotice(stored.problem);
        });
    });
}

void PracticeSets::chooseCollection()
{
    auto* dialog =
        new QFileDialog(&window(), tr("Open puzzles"), settings().value(puzzleFolderKey).toString());
    dialog->setNameFilters({tr("SGF collections (*.sgf *.SGF)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &PracticeSets::openCollection);
    openDialog(dialog);
}

void PracticeSets::openCollection(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    settings().setValue(puzzleFolderKey, QFileInfo(path).path());
    m_job.start(tr("Opening %1…").arg(name), [this] {
        m_loading.cancel();
        m_job.end();
    });
    m_loading.start(
        [this, path, name, variant = GameSetup::remembered(settings()).variant](const Job::Run& run) {
            const auto progress = [&](int percent) {
                run.post([this, percent] { m_job.setProgress(percent); });
                return run.isWanted();
            };
            const ReadResult read =
                readRecordFile(path, {.variant = variant, .progress = progress, .limits = puzzleFileLimits});
            run.finish([this, name, error = read.error, puzzles = puzzlesIn(read.games)] {
                m_job.end();
                messages().closeNotice();
                if (!puzzles.empty())
                    m_puzzles.begin(listPractice(puzzles, name));
                if (!error.isEmpty())
                    messages().showNotice(tr("%1: %2").arg(name, error));
            });
        });
}

void PracticeSets::record(const Puzzle& puzzle, Attempt attempt)
{
    m_files.start([this, path = progressPath(), puzzle, attempt] {
        const QString problem = ProgressFile::add(path, puzzle, attempt);
        if (!problem.isEmpty())
            m_files.post([this, problem] { messages().showNotice(problem); });
    });
}

} // namespace wuzi
