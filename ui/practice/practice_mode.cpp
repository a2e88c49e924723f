#include "ui/practice/practice_mode.h"

#include "core/record/record_file.h"
#include "ui/practice/practice_page.h"

#include <QFileDialog>
#include <QGridLayout>

namespace wuzi {
namespace {

constexpr const char* nextLessonKey = "study/lesson";
constexpr const char* puzzleKindKey = "study/puzzleKind";
constexpr const char* puzzleFolderKey = "study/puzzleFolder";
/// A file of more games is a database rather than a set of puzzles.
constexpr RecordLimits puzzleFileLimits{.games = 20'000};

} // namespace

PracticeMode::PracticeMode(const WindowParts& parts, const QDir& dataFolder)
    : Feature(parts), m_progressPath(dataFolder.filePath("puzzles.json"))
{
    m_files.setMaxThreadCount(1);
    QMenu* menu = menus().study;
    menu->addSeparator();
    for (QAction* action : {addAction(menu, QT_TR_NOOP("&Lessons"), {Qt::Key_F3}, [this] { openLessons(); }),
                            addAction(menu, QT_TR_NOOP("&Puzzles"), {Qt::Key_F9}, [this] { openPuzzles(); }),
                            addAction(menu, QT_TR_NOOP("&Open my own puzzles…"), {{"Shift+F9"}},
                                      [this] { chooseCollection(); })})
        keepWithoutGame(action);
    connect(&model(), &GameModel::gameStarted, this, &PracticeMode::leave);
    connect(&m_exercise, &Exercise::attemptEnded, this, &PracticeMode::record);
}

void PracticeMode::practiseMistakes(const Puzzles& mistakes)
{
    enter(listPractice(mistakes));
}

void PracticeMode::updateTexts()
{
    if (m_page)
        m_page->retranslate();
    if (m_practice) {
        messages().say(tr("Your game is waiting. Esc goes back to it."));
        showCaption();
    }
}

void PracticeMode::openPuzzles()
{
    m_loading.start(
        [this, path = m_progressPath](const Progress& /*progress*/) -> std::function<void()> {
            return [this, puzzles = KeyedPuzzles(shippedPuzzles()), stored = ProgressFile::read(path)] {
                enter(ratedPractice(puzzles, stored.progress, settings().value(puzzleKindKey).toInt(),
                                    [this](int kind) { settings().setValue(puzzleKindKey, kind); }));
                if (!stored.problem.isEmpty())
                    messages().showNotice(stored.problem);
            };
        },
        [](const std::function<void()>& show) { show(); });
}

void PracticeMode::openLessons()
{
    enter(lessonPractice(settings().value(nextLessonKey).toInt(),
                         [this](int next) { settings().setValue(nextLessonKey, next); }));
}

void PracticeMode::chooseCollection()
{
    auto* dialog =
        new QFileDialog(&window(), tr("Open puzzles"), settings().value(puzzleFolderKey).toString());
    dialog->setNameFilters({tr("SGF collections (*.sgf *.SGF)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &PracticeMode::openCollection);
    openDialog(dialog);
}

void PracticeMode::openCollection(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    settings().setValue(puzzleFolderKey, QFileInfo(path).path());
    messages().startProgress(tr("Opening %1…").arg(name), [this] {
        m_loading.cancel();
        messages().endProgress();
    });
    m_loading.start(
        [this, path, name, variant = GameSetup::remembered(settings()).variant](
            const Progress& progress) -> std::function<void()> {
            const ReadResult read =
                readRecordFile(path, {.variant = variant, .progress = progress, .limits = puzzleFileLimits});
            return [this, name, error = read.error, puzzles = puzzlesIn(read.games)] {
                messages().endProgress();
                messages().say({});
                messages().closeNotice();
                if (!puzzles.empty())
                    enter(listPractice(puzzles, name));
                if (!error.isEmpty())
                    messages().showNotice(tr("%1: %2").arg(name, error));
            };
        },
        [](const std::function<void()>& show) { show(); },
        [this](int percent) { messages().setProgress(percent); });
}

void PracticeMode::enter(std::unique_ptr<Practice> practice)
{
    if (!m_page)
        makePage();
    emit entered();
    // So that nothing happens to the game out of sight.
    for (const QMenu* menu : {menus().game, menus().study})
        m_withdrawn.withdraw(*menu, isKeptWithoutGame);
    for (const QMenu* menu : {menus().record, menus().edit})
        m_withdrawn.withdraw(*menu);
    table().clock().setPaused(true);
    m_practice = std::move(practice);
    m_page->board().copyOptions(board());
    // The focus moves first, or hiding the board would pass it along the side column.
    m_page->show();
    m_page->board().setFocus();
    board().hide();
    side().hide();
    messages().say(tr("Your game is waiting. Esc goes back to it."));
    showPuzzle();
}

void PracticeMode::makePage()
{
    m_page = new PracticePage(m_exercise, window().centralWidget());
    qobject_cast<QGridLayout*>(window().centralWidget()->layout())->addWidget(m_page, 0, 0, 1, 2);
    connect(m_page, &PracticePage::leaveWanted, this, &PracticeMode::leave);
    connect(m_page, &PracticePage::nextWanted, this, [this] {
        m_practice->advance();
        showPuzzle();
    });
    connect(m_page, &PracticePage::choiceMade, this, [this](int index) {
        m_practice->choose(index);
        showPuzzle();
    });
    connect(&m_exercise, &Exercise::stonePlaced, this, [this](Point point) {
        m_page->board().animateStone(point);
        emit stonePlaced();
    });
    connect(&board(), &BoardWidget::optionsChanged, m_page, [this] { m_page->board().copyOptions(board()); });
    connect(&messages(), &MessageBar::spoken, &m_page->board(), &BoardWidget::announce);
}

void PracticeMode::leave()
{
    if (!m_practice)
        return;
    m_exercise.stop();
    m_practice.reset();
    m_withdrawn.restore();
    board().show();
    side().show();
    board().setFocus();
    m_page->hide();
    if (messages().remark() == tr("Your game is waiting. Esc goes back to it."))
        messages().say({});
}

void PracticeMode::showPuzzle()
{
    if (const auto puzzle = m_practice->puzzle())
        m_exercise.start(*puzzle);
    else
        m_exercise.stop();
    m_page->board().setCursorPoint(m_exercise.position().board().centre());
    showCaption();
}

void PracticeMode::showCaption()
{
    m_page->setCaption(m_practice->caption());
}

void PracticeMode::record(Attempt attempt)
{
    if (m_practice->record(attempt)) {
        m_files.start([this, puzzle = m_exercise.puzzle(), attempt] {
            if (const QString problem = ProgressFile::add(m_progressPath, puzzle, attempt);
                !problem.isEmpty())
                QMetaObject::invokeMethod(this, [this, problem] { messages().showNotice(problem); });
        });
    }
    showCaption();
}

} // namespace wuzi
