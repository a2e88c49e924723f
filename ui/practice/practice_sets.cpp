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

PracticeSets::PracticeSets(PracticePlace& learn, PracticePlace& puzzles, const QDir& dataFolder)
    : Feature(puzzles.shell(), &puzzles),
      m_learn(learn),
      m_puzzles(puzzles),
      m_progressPath(dataFolder.filePath("puzzles.json"))
{
    // The rail finds a place as it was left, and begins a set only if there is none.
    const auto returnTo = [this](PracticePlace& place, Command begin) {
        return Binding{
            .run = [this, &place, begin] { place.hasBegun() ? shell().show(place) : shell().run(begin); },
            .isChecked = [&place] { return place.isInFront(); }};
    };
    shell().bind(Command::Lessons, {[this] { openLessons(); }}, &learn, nullptr);
    shell().bind(Command::GoToLearn, returnTo(learn, Command::Lessons), &learn, nullptr);
    bindAnywhere(Command::RatedPuzzles, {[this] { openPuzzles(); }});
    bindAnywhere(Command::GoToPuzzles, returnTo(puzzles, Command::RatedPuzzles));
    bindAnywhere(Command::OwnPuzzles, {[this] { chooseCollection(); }});
    connect(&puzzles, &PracticePlace::attemptMade, this, &PracticeSets::record);
}

void PracticeSets::openLessons()
{
    m_learn.begin(lessonPractice(settings().value(nextLessonKey).toInt(),
                                 [this](int next) { settings().setValue(nextLessonKey, next); }));
}

void PracticeSets::openPuzzles()
{
    m_job.end();
    m_loading.start([this, path = m_progressPath](const Job::Run& run) {
        run.finish([this, puzzles = KeyedPuzzles(shippedPuzzles()), stored = ProgressFile::read(path)] {
            m_puzzles.begin(ratedPractice(puzzles, stored.progress, settings().value(puzzleKindKey).toInt(),
                                          [this](int kind) { settings().setValue(puzzleKindKey, kind); }));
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
    m_files.start([this, puzzle, attempt] {
        const QString problem = ProgressFile::add(m_progressPath, puzzle, attempt);
        if (!problem.isEmpty())
            m_files.post([this, problem] { messages().showNotice(problem); });
    });
}

} // namespace wuzi
