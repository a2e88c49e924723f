#include "ui/window/main_window.h"

#include "ui/board/board_icon.h"
#include "ui/kit/rail.h"
#include "ui/place/engine_log.h"
#include "ui/practice/practice_sets.h"
#include "ui/window/colour_scheme.h"
#include "ui/window/engine_tools.h"
#include "ui/window/help_actions.h"
#include "ui/window/intake.h"
#include "ui/window/language_menu.h"
#include "ui/window/library_book.h"
#include "ui/window/routes.h"
#include "ui/window/sounds.h"
#include "ui/window/view_options.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QScreen>

namespace wuzi {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr QSize firstWindowSize{1080, 760};

} // namespace

MainWindow::MainWindow(GameModel& model, Table& table, Autosave& autosave, QSettings& settings,
                       Language& language)
    : m_messages(new MessageBar(this)), m_shell(new Shell(*this, settings, *m_messages))
{
    setCentralWidget(new QWidget(this));
    addPlaces(model, table, autosave);
    new ColourScheme(*m_shell);
    new LanguageMenu(*m_shell, language);
    new HelpActions(*m_shell, m_play->board());
    m_shell->bind(Command::Quit, {[this] { close(); }}, nullptr, nullptr);
    m_shell->action(Command::Quit)->setMenuRole(QAction::QuitRole);
    connect(&autosave, &Autosave::problem, this,
            [this](const QString& text) { m_messages->showNotice(text); });
    layOut();
    m_shell->retranslate();
    m_shell->show(*m_play);

    setWindowIcon(boardIcon());
    const bool hasGeometry = restoreGeometry(settings.value(geometryKey).toByteArray());
    if (!hasGeometry)
        resize(firstWindowSize.boundedTo(screen()->availableSize() * 0.94));
    // Not only on closing, which a killed program never does.
    m_geometrySettled.setSingleShot(true);
    m_geometrySettled.setInterval(std::chrono::milliseconds{500});
    connect(&m_geometrySettled, &QTimer::timeout, this, &MainWindow::rememberGeometry);
}

MainWindow::~MainWindow()
{
    // The features go before the places that they work in, and those before the message bar.
    m_shell->shutDown();
    const auto features = m_shell->findChildren<Feature*>(Qt::FindDirectChildrenOnly);
    qDeleteAll(features.rbegin(), features.rend());
    const auto places = centralWidget()->findChildren<Place*>(Qt::FindDirectChildrenOnly);
    qDeleteAll(places.rbegin(), places.rend());
}

void MainWindow::openFile(const QString& path, std::optional<Variant> variant)
{
    m_analyse->openFile(path, variant);
}

void MainWindow::takeNetworkSeat(const std::optional<net::Ticket>& wanted)
{
    m_play->takeNetworkSeat(wanted);
}

void MainWindow::addPlaces(GameModel& model, Table& table, Autosave& autosave)
{
    Shell& shell = *m_shell;
    const QDir dataFolder = QFileInfo(autosave.gamesFolder()).dir();
    m_play = new PlayPlace(shell, model, table, autosave, dataFolder);
    m_analyse = new AnalysePlace(shell, dataFolder, autosave.gamesFolder());
    const Places places{*m_play, *m_analyse, *new PracticePlace(shell), *new PracticePlace(shell),
                        *new GamesPlace(shell, autosave, m_analyse->recentWork())};
    new PracticeSets(places.learn, places.puzzles, dataFolder);
    new Routes(shell, places);
    new Intake(*m_analyse, model);
    new LibraryBook(*m_play, *m_analyse);

    auto* engines = new EngineTools(shell);
    for (const BoardPlace* place : std::initializer_list<BoardPlace*>{m_play, m_analyse})
        connect(engines, &EngineTools::logged, &place->engineLog(), &EngineLog::add);

    auto* view = new ViewOptions(shell, m_play->board());
    view->applyTo(m_analyse->board());
    for (const PracticePlace* place : {&places.learn, &places.puzzles})
        connect(place, &PracticePlace::boardMade, view, &ViewOptions::applyTo);

    auto* sounds = new Sounds(shell);
    connect(&model, &GameModel::gameEnded, sounds, &Sounds::playEnd);
    for (const Place* place : findChildren<Place*>())
        connect(place, &Place::stonePlaced, sounds, &Sounds::playStone);
}

void MainWindow::layOut()
{
    auto* rail = new Rail(centralWidget());
    rail->addEntry(m_shell->action(Command::GoToPlay), Rail::Icon::Stones);
    rail->addEntry(m_shell->action(Command::GoToAnalyse), Rail::Icon::Lens);
    rail->addEntry(m_shell->action(Command::GoToLearn), Rail::Icon::Book);
    rail->addEntry(m_shell->action(Command::GoToPuzzles), Rail::Icon::Bulb);
    rail->addEntry(m_shell->action(Command::GoToGames), Rail::Icon::List);

    auto* grid = new QGridLayout(centralWidget());
    grid->setContentsMargins(8, 12, 12, 4);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    grid->addWidget(rail, 0, 0, 2, 1);
    for (Place* place : findChildren<Place*>())
        grid->addWidget(place, 0, 1);
    grid->addWidget(m_messages, 1, 1);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(1, 1);

    connect(m_messages, &MessageBar::buttonPressed, this, [this] { m_shell->front()->takeFocus(); });
    connect(m_messages, &MessageBar::spoken, this, [this](const QString& text) {
        if (BoardWidget* board = m_shell->front() ? m_shell->front()->shownBoard() : nullptr)
            board->announce(text);
    });
}

void MainWindow::rememberGeometry()
{
    m_shell->settings().setValue(geometryKey, saveGeometry());
}

bool MainWindow::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::LanguageChange: m_shell->retranslate(); break;
    case QEvent::Resize:
    case QEvent::Move: m_geometrySettled.start(); break;
    case QEvent::Close: rememberGeometry(); break;
    default: break;
    }
    return QMainWindow::event(event);
}

/// Keys that the widget with the focus had no use for.
void MainWindow::keyPressEvent(QKeyEvent* event)
{
    Place& place = *m_shell->front();
    if (event->key() == Qt::Key_Escape) {
        if (!m_messages->showsProgress() && m_messages->notice().isEmpty())
            return place.escape();
        m_messages->dismiss();
        return place.takeFocus();
    }
    const QKeySequence key(event->keyCombination().toCombined() & ~Qt::KeypadModifier);
    for (const CommandRow& row : CommandRow::all()) {
        if (row.has(CommandRow::YieldsKey) && row.shortcuts().contains(key))
            return m_shell->run(row.command);
    }
    const bool isTyped = place.shownBoard() ? place.shownBoard()->typeCharacter(*event) : false;
    // Or the Enter that ends a typed point would press the button that has the focus.
    if (isTyped)
        place.takeFocus();
    else
        QMainWindow::keyPressEvent(event);
}

} // namespace wuzi
