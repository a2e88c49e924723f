#include "ui/window/main_window.h"

#include "core/support/safe_files.h"
#include "ui/analyse/record/open_actions.h"
#include "ui/board/board_icon.h"
#include "ui/games/database_actions.h"
#include "ui/help/help_actions.h"
#include "ui/kit/buttons.h"
#include "ui/kit/clear_style.h"
#include "ui/kit/rail.h"
#include "ui/place/engine_log.h"
#include "ui/play/match_mode.h"
#include "ui/play/new_games.h"
#include "ui/practice/practice_sets.h"
#include "ui/practice/repertoire_shelf.h"
#include "ui/settings/colour_scheme.h"
#include "ui/settings/engine_tools.h"
#include "ui/settings/language_menu.h"
#include "ui/settings/settings_dialog.h"
#include "ui/settings/view_options.h"
#include "ui/window/exports.h"
#include "ui/window/intake.h"
#include "ui/window/library_book.h"
#include "ui/window/person_switch.h"
#include "ui/window/routes.h"
#include "ui/window/sounds.h"
#include "ui/window/together_mode.h"

#include <QFile>
#include <QGridLayout>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

namespace wuzi {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr QSize firstWindowSize{1200, 800};
constexpr QSize smallestWindowSize{640, 480};

} // namespace

MainWindow::MainWindow(Workspace& workspace, PlaySession& session, Language& language)
    : m_workspace(workspace), m_session(session)
{
    const QSettings& settings = workspace.settings();
    // The look is settled first, since changing it costs more with each widget.
    ClearStyle::install();
    restoreSize(settings);
    m_messages = new MessageBar(this);
    m_shell = new Shell(*this, workspace, *m_messages);
    new ColourScheme(*m_shell);
    setCentralWidget(new QWidget(this));
    addPlaces();
    new LanguageMenu(*m_shell, language);
    new HelpActions(*m_shell, m_play->board());
    const auto showNotice = [this](const QString& text) { m_messages->showNotice(text); };
    connect(&session, &PlaySession::notice, this, showNotice);
    connect(&workspace.database(), &DatabaseService::problem, this, showNotice);
    connect(&session, &PlaySession::failureChanged, this, &MainWindow::showFailures);
    connect(&m_tabs, &Tabs::draftWritten, this, &MainWindow::showFailures);
    connect(m_shell, &Shell::retranslated, this, &MainWindow::showFailures);
    layOut();
    m_shell->retranslate();
    m_shell->show(*m_play);
    if (!workspace.notices().isEmpty())
        showNotice(workspace.notices().join(u' '));

    setWindowIcon(boardIcon());
    // Not only on closing, which a killed program never does.
    m_geometrySettled.setSingleShot(true);
    m_geometrySettled.setInterval(std::chrono::milliseconds{500});
    connect(&m_geometrySettled, &QTimer::timeout, this, &MainWindow::rememberGeometry);
}

MainWindow::~MainWindow()
{
    // The features go before the places that they work in, and those before the message bar.
    m_shell->shutDown();
    m_session.disconnect(this);
    const auto features = m_shell->findChildren<Feature*>(Qt::FindDirectChildrenOnly);
    qDeleteAll(features.rbegin(), features.rend());
    const auto places = centralWidget()->findChildren<Place*>(Qt::FindDirectChildrenOnly);
    qDeleteAll(places.rbegin(), places.rend());
}

void MainWindow::openFile(const QString& path, std::optional<Variant> variant, bool isRuleGiven)
{
    m_analyse->opener().openFile(path, variant, isRuleGiven);
}

void MainWindow::returnToLastPlace()
{
    if (m_lastPlace == u"analyse")
        m_shell->show(*m_analyse);
    else if (m_lastPlace == u"learn")
        m_sets->resumeLearning();
    else if (m_lastPlace == u"puzzles")
        m_shell->run(Command::GoToPuzzles);
}

void MainWindow::finishWriting()
{
    m_session.finishWriting();
    m_tabs.finishWriting();
}

void MainWindow::showFailures()
{
    QStringList sentences{m_session.failure()};
    if (const QString cause = m_tabs.failure(); !cause.isEmpty())
        sentences << tr("Your unsaved edits cannot be backed up (%1). Save the record before you leave it.")
                         .arg(cause);
    m_messages->setWarning(sentences.join(u' ').trimmed());
}

QString MainWindow::lossByQuitting() const
{
    if (!m_workspace.library().failure().isEmpty() || !m_tabs.failure().isEmpty() || !m_sets->finishWriting())
        return tr("Some of your work could not be saved, and will be lost if you quit now.");
    if (m_exports->isBusy() || m_databaseActions->isExporting())
        return tr("An export is not finished, and will be cancelled if you quit now.");
    if (const MatchMode& match = m_play->matches(); match.isRunning())
        return tr("The match is not finished, and will end if you quit now. %1").arg(match.standing());
    return {};
}

bool MainWindow::mayClose()
{
    finishWriting();
    const QString loss = lossByQuitting();
    if (loss.isEmpty() || m_acceptsLoss)
        return true;
    auto* question = new QMessageBox(QMessageBox::NoIcon, tr("Quit"), loss, QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->addButton(tr("Quit anyway"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this] {
                m_acceptsLoss = true;
                QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
            });
    openDialog(question);
    return false;
}

void MainWindow::addPlaces()
{
    Shell& shell = *m_shell;
    GameModel& model = m_session.model();
    m_play = new PlayPlace(shell, m_session, m_tabs);
    m_analyse = new AnalysePlace(shell, m_tabs, m_recentWork);
    auto& learn = *new PracticePlace(shell);
    auto& puzzles = *new PracticePlace(shell);
    m_sets = new PracticeSets(learn, puzzles, m_workspace.people(), m_workspace.dataFolder());
    const Places places{*m_play,
                        *m_analyse,
                        learn,
                        puzzles,
                        *new GamesPlace(shell, m_recentWork, model, m_tabs,
                                        [this] { return m_session.network().gamesWithSeat(); }),
                        *new MePlace(shell, *m_sets)};
    connect(m_sets, &PracticeSets::gameWanted, &m_play->newGames(), &NewGames::play);
    connect(m_analyse, &AnalysePlace::lessonWanted, m_sets, &PracticeSets::openLesson);
    connect(m_analyse, &AnalysePlace::trainingWanted, &m_sets->repertoires(), &RepertoireShelf::train);
    connect(m_analyse, &AnalysePlace::repertoireAdopted, &m_sets->repertoires(), &RepertoireShelf::adopt);
    connect(m_analyse, &AnalysePlace::gameReviewed, m_sets, &PracticeSets::noteReview);
    connect(m_analyse, &AnalysePlace::momentSolved, m_sets, &PracticeSets::noteSolved);
    connect(m_analyse, &AnalysePlace::puzzleSetWanted, m_sets, &PracticeSets::openCollection);
    m_exports = new Exports(shell, *m_sets, puzzles);
    connect(m_analyse, &AnalysePlace::problemSheetWanted, m_exports, &Exports::openProblemSheet);
    m_databaseActions = new DatabaseActions(places.games);
    new Routes(shell, places, m_session.table());
    new TogetherMode(*m_shell, *m_play, *m_analyse, m_session);
    new Intake(*m_analyse, model);
    connect(m_analyse, &AnalysePlace::gameByProofWanted, new LibraryBook(*m_play, m_session, *m_analyse),
            &LibraryBook::playProof);

    auto* engines = new EngineTools(shell);
    for (const BoardPlace* place : std::initializer_list<BoardPlace*>{m_play, m_analyse})
        connect(engines, &EngineTools::logged, &place->engineLog(), &EngineLog::add);

    auto* view = new ViewOptions(shell, m_play->board());
    addWindowCommands(*view);
    view->applyTo(m_analyse->board());
    for (const PracticePlace* place : {&places.learn, &places.puzzles})
        connect(place, &PracticePlace::boardMade, view, &ViewOptions::applyTo);

    auto* sounds = new Sounds(shell);
    connect(&model, &GameModel::gameEnded, sounds, &Sounds::playEnd);
    for (const Place* place : findChildren<Place*>())
        connect(place, &Place::stonePlaced, sounds, &Sounds::playStone);
}

void MainWindow::addWindowCommands(ViewOptions& view)
{
    const auto bind = [this](Command command, Binding binding) {
        m_shell->bind(command, std::move(binding), nullptr, nullptr);
    };
    bind(Command::Quit, {[this] { close(); }});
    bind(Command::Settings, {[this, &view] { openDialog(new SettingsDialog(*m_shell, view)); }});
    new PersonSwitch(*m_shell, m_session.table());
    m_shell->action(Command::Quit)->setMenuRole(QAction::QuitRole);
    m_shell->action(Command::Settings)->setMenuRole(QAction::PreferencesRole);
}

void MainWindow::layOut()
{
    auto* rail = new Rail(centralWidget());
    rail->addEntry(m_shell->action(Command::GoToPlay), Icon::Stones);
    rail->addEntry(m_shell->action(Command::GoToLearn), Icon::Cap);
    rail->addEntry(m_shell->action(Command::GoToPuzzles), Icon::Target);
    rail->addEntry(m_shell->action(Command::GoToAnalyse), Icon::Lens);
    rail->addEntry(m_shell->action(Command::GoToGames), Icon::Folder);
    rail->addGap();
    rail->addEntry(m_shell->action(Command::GoToMe), Icon::Person);
    rail->addEntry(m_shell->action(Command::Settings), Icon::Sliders);

    auto* grid = new QGridLayout;
    grid->setContentsMargins(spacingStep * 3 / 2, spacingStep * 3 / 2, spacingStep * 3 / 2, 2);
    grid->setSpacing(2);
    for (Place* place : findChildren<Place*>())
        grid->addWidget(place, 0, 0);
    grid->addWidget(m_messages, 1, 0);
    grid->setRowStretch(0, 1);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(rail);
    row->addLayout(grid, 1);

    connect(m_messages, &MessageBar::buttonPressed, this, [this] { m_shell->front()->takeFocus(); });
    connect(m_messages, &MessageBar::spoken, this, [this](const QString& text) {
        if (BoardWidget* board = m_shell->front() ? m_shell->front()->shownBoard() : nullptr)
            board->announce(text);
    });
}

void MainWindow::restoreSize(const QSettings& settings)
{
    setMinimumSize(smallestWindowSize);
    const bool hasGeometry = restoreGeometry(settings.value(geometryKey).toByteArray());
    if (!hasGeometry)
        resize(firstWindowSize.boundedTo(screen()->availableSize() * 0.94));
    m_textScale.fitTo(size());
}

void MainWindow::takeEscape()
{
    Place& place = *m_shell->front();
    const bool isWriting = focusWidget() && focusWidget()->testAttribute(Qt::WA_InputMethodEnabled) &&
                           focusWidget() != place.shownBoard();
    if (isWriting)
        return place.takeFocus();
    if (!m_messages->showsProgress() && m_messages->notice().isEmpty())
        return place.escape();
    m_messages->dismiss();
    place.takeFocus();
}

void MainWindow::rememberGeometry()
{
    m_shell->settings().setValue(geometryKey, saveGeometry());
}

bool MainWindow::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::LanguageChange:
        m_messages->retranslate();
        m_shell->retranslate();
        break;
    case QEvent::Resize: m_textScale.fitTo(size()); [[fallthrough]];
    case QEvent::Move: m_geometrySettled.start(); break;
    case QEvent::Close:
        rememberGeometry();
        if (!mayClose()) {
            event->ignore();
            return true;
        }
        break;
    default: break;
    }
    return QMainWindow::event(event);
}

/// Keys that the widget with the focus had no use for.
void MainWindow::keyPressEvent(QKeyEvent* event)
{
    Place& place = *m_shell->front();
    if (event->key() == Qt::Key_Escape)
        return takeEscape();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // Not in Play, where one Enter too many would sweep away the game that has just ended.
    if (isEnter && &place != m_play && focusWidget() == place.shownBoard())
        return pressMainButton(place);
    const QKeySequence key(event->keyCombination().toCombined() & ~Qt::KeypadModifier);
    for (const CommandRow& row : CommandRow::all()) {
        if (!row.keys || !row.shortcuts().contains(key))
            continue;
        // Any other command's key gets here only while it is disabled. A closed place says why.
        if (const Place* owner = m_shell->ownerOf(row.command))
            return m_shell->ifOpen(*owner, [&] { m_shell->run(row.command); });
    }
    const bool isTyped = place.shownBoard() ? place.shownBoard()->typeCharacter(*event) : false;
    // Or the Enter that ends a typed point would press the button that has the focus.
    if (isTyped)
        place.shownBoard()->setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

} // namespace wuzi
