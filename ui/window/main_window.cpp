#include "ui/window/main_window.h"

#include "ui/analyse/analysis_mode.h"
#include "ui/analyse/collection_actions.h"
#include "ui/analyse/edit_actions.h"
#include "ui/analyse/open_actions.h"
#include "ui/analyse/position_actions.h"
#include "ui/analyse/review_mode.h"
#include "ui/analyse/solver_tools.h"
#include "ui/board/board_icon.h"
#include "ui/place/board_link.h"
#include "ui/place/navigation.h"
#include "ui/place/save_actions.h"
#include "ui/place/threat_overlay.h"
#include "ui/place/undo_actions.h"
#include "ui/place/variation_view.h"
#include "ui/play/computer_actions.h"
#include "ui/play/game_actions.h"
#include "ui/play/game_status.h"
#include "ui/play/match_mode.h"
#include "ui/play/network_mode.h"
#include "ui/play/opening_guide.h"
#include "ui/practice/practice_mode.h"
#include "ui/window/clipboard_actions.h"
#include "ui/window/colour_scheme.h"
#include "ui/window/engine_tools.h"
#include "ui/window/help_actions.h"
#include "ui/window/language_menu.h"
#include "ui/window/sounds.h"
#include "ui/window/view_options.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>

namespace wuzi {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr QSize firstWindowSize{1000, 760};

void addStudyFeatures(const WindowParts& parts, BoardLink& boardLink, UndoActions& undo,
                      PositionActions& positions, Sounds& sounds, NetworkMode& network,
                      const QDir& dataFolder)
{
    auto* preview = new LinePreview(parts, undo);
    auto* review = new ReviewMode(parts, undo, *preview);
    parts.menus.study->addSeparator();
    auto* analysis = new AnalysisMode(parts, *preview);
    new ThreatOverlay(parts);
    auto* solver = new SolverTools(parts, *preview);
    auto* practice = new PracticeMode(parts, dataFolder);
    boardLink.setFilter([review](Point point) { return review->showBetterMoveAt(point); });
    QObject::connect(&positions, &PositionActions::analysisWanted, analysis, &AnalysisMode::turnOn);
    parts.menus.study->addSeparator();
    auto* engines = new EngineTools(parts, *preview);
    new MatchMode(parts, engines->menu());
    QObject::connect(practice, &PracticeMode::entered, engines, &EngineTools::stopAnalysis);
    QObject::connect(review, &ReviewMode::practiceWanted, practice, &PracticeMode::practiseMistakes);
    QObject::connect(practice, &PracticeMode::entered, analysis, &AnalysisMode::turnOff);
    QObject::connect(practice, &PracticeMode::entered, solver, &SolverTools::dismiss);
    QObject::connect(practice, &PracticeMode::stonePlaced, &sounds, &Sounds::playStone);
    QObject::connect(&network, &NetworkMode::entered, analysis, &AnalysisMode::turnOff);
    QObject::connect(&network, &NetworkMode::entered, solver, &SolverTools::dismiss);
    QObject::connect(&network, &NetworkMode::entered, engines, &EngineTools::stopAnalysis);
}

} // namespace

MainWindow::MainWindow(GameModel& model, Table& table, Autosave& autosave, QSettings& settings,
                       Language& language)
    : m_settings(settings),
      m_session(model, autosave, QFileInfo(autosave.gamesFolder()).dir(), this),
      m_board(new BoardWidget(this)),
      m_side(new SideColumn(this)),
      m_messages(new MessageBar(this))
{
    for (QMenu** menu : {&m_menus.game, &m_menus.record, &m_menus.edit, &m_menus.view, &m_menus.study,
                         &m_menus.language, &m_menus.help})
        *menu = menuBar()->addMenu(QString());
    layOut();
    addFeatures({*this, model, table, settings, *m_board, *m_side, *m_messages, m_menus}, autosave, language);
    retranslate();

    setWindowIcon(boardIcon());
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        resize(firstWindowSize.boundedTo(screen()->availableSize() * 0.94));
    // Not only on closing, which a killed program never does.
    m_geometrySettled.setSingleShot(true);
    m_geometrySettled.setInterval(std::chrono::milliseconds{500});
    connect(&m_geometrySettled, &QTimer::timeout, this, &MainWindow::rememberGeometry);
    m_board->setFocus();
}

MainWindow::~MainWindow()
{
    // The features go before the widgets that they work with.
    auto features = findChildren<Feature*>(Qt::FindDirectChildrenOnly);
    qDeleteAll(features.rbegin(), features.rend());
}

void MainWindow::openFile(const QString& path, std::optional<Variant> variant)
{
    m_opener->openFile(path, variant);
}

void MainWindow::takeNetworkSeat(const std::optional<net::Ticket>& wanted)
{
    m_network->takeSeat(wanted);
}

void MainWindow::addFeatures(const WindowParts& parts, Autosave& autosave, Language& language)
{
    // The order is that of the menus' entries, and of the layers of marks on the board.
    auto* boardLink = new BoardLink(parts);
    new GameStatus(parts);
    new OpeningGuide(parts);
    new StartActions(parts);
    const QDir dataFolder = QFileInfo(autosave.gamesFolder()).dir();
    m_network = new NetworkMode(parts, dataFolder);
    auto* undo = new UndoActions(parts);
    new ComputerActions(parts);
    new TurnActions(parts);
    m_opener = new OpenActions(parts, m_session);
    new SaveActions(parts, m_session);
    new CollectionActions(parts, m_session, autosave.gamesFolder());
    auto* positions = new PositionActions(parts, m_session, *undo, *boardLink);
    new ClipboardActions(parts, m_session, *m_opener);
    new EditActions(parts, *undo);
    new Navigation(parts);
    new VariationView(parts, *undo);
    new ColourScheme(parts);
    new ViewOptions(parts);
    addStudyFeatures(parts, *boardLink, *undo, *positions, *new Sounds(parts), *m_network, dataFolder);
    new LanguageMenu(parts, language);
    new HelpActions(parts);
    connect(&autosave, &Autosave::problem, this,
            [this](const QString& text) { m_messages->showNotice(text); });
}

void MainWindow::layOut()
{
    setCentralWidget(new QWidget(this));
    auto* grid = new QGridLayout(centralWidget());
    grid->setContentsMargins(12, 12, 12, 4);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->addWidget(m_board, 0, 0);
    grid->addWidget(m_side, 0, 1);
    grid->addWidget(m_messages, 1, 0, 1, 2);
    grid->setRowStretch(0, 1);
    connect(m_side, &SideColumn::buttonPressed, m_board, qOverload<>(&QWidget::setFocus));
    connect(m_messages, &MessageBar::buttonPressed, m_board, qOverload<>(&QWidget::setFocus));
}

void MainWindow::retranslate()
{
    m_menus.game->setTitle(tr("&Game"));
    m_menus.record->setTitle(tr("&Record"));
    m_menus.edit->setTitle(tr("&Edit"));
    m_menus.view->setTitle(tr("&View"));
    m_menus.study->setTitle(tr("&Study"));
    m_menus.language->setTitle(tr("&Language"));
    m_menus.help->setTitle(tr("&Help"));
    for (Feature* feature : findChildren<Feature*>(Qt::FindDirectChildrenOnly))
        feature->retranslate();
}

void MainWindow::rememberGeometry()
{
    m_settings.setValue(geometryKey, saveGeometry());
}

bool MainWindow::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::LanguageChange: retranslate(); break;
    case QEvent::Resize:
        // The bars above and below the board take a little more height than the margins take width.
        m_side->setSpareWidth(width() - height() + fontMetrics().height() * 2);
        [[fallthrough]];
    case QEvent::Move: m_geometrySettled.start(); break;
    case QEvent::Close: rememberGeometry(); break;
    default: break;
    }
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        m_messages->dismiss();
        m_board->setFocus();
    } else if (m_board->isVisible() && m_board->typeCharacter(*event)) {
        // Or the Enter that ends a typed point would press the button that has the focus.
        m_board->setFocus();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace wuzi
