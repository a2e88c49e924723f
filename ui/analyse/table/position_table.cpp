#include "ui/analyse/table/position_table.h"

#include "core/client/engine_player.h"
#include "core/database/import.h"
#include "core/preparation/finding_wording.h"
#include "core/record/branches.h"
#include "core/text/renju_opening.h"
#include "core/text/wording.h"
#include "ui/analyse/lines/line_preview.h"
#include "ui/analyse/record/variation_view.h"
#include "ui/analyse/table/analysis_mode.h"
#include "ui/analyse/table/analysis_panel.h"
#include "ui/analyse/table/reached_games.h"
#include "ui/kit/buttons.h"
#include "ui/kit/theme.h"

#include <QMenu>

namespace wuzi {
namespace {

constexpr int mostGamesListed = 200;
/// Of the moves that have only games, these many are marked on the board.
constexpr int mostCountsMarked = 5;

/// It must fit a point: "12×", or "3k".
QString countOnBoard(qint64 games)
{
    constexpr qint64 thousand = 1000;
    return games < thousand ? QString::number(games) + u'×' : QString::number(games / thousand) + u'k';
}

BoardMarks marksOfRows(const std::vector<MoveRow>& rows, Stone mover)
{
    BoardMarks marks;
    int counts = 0;
    for (const MoveRow& row : rows) {
        BoardMark mark{.point = row.move.point(),
                       .description = FindingWording::row(row, mover).section(u' ', 1).trimmed()};
        if (row.finding && !row.isOutdated) {
            mark.shape = row.finding->isProof() ? BoardMark::Shape::Proof : BoardMark::Shape::Estimate;
            mark.text = FindingWording::mark(*row.finding);
            mark.isAdverse = row.finding->result == SideResult::Loss;
            mark.isAccented = &row == &rows.front() && !mark.isAdverse;
        } else if (row.games.games > 0 && row.label.isEmpty() && counts < mostCountsMarked) {
            mark.text = countOnBoard(row.games.games);
            ++counts;
        }
        if (!mark.text.isEmpty() && !row.move.isPass())
            marks << mark;
    }
    return marks;
}

/// QPushButton::setMenu() would wait for the menu in an event loop of its own.
void dropDownFrom(QPushButton* button, QMenu* menu)
{
    QObject::connect(button, &QPushButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
}

} // namespace

PositionTable::PositionTable(BoardPlace& owner, Tabs& tabs, VariationView& variations, AnalysisMode& analysis,
                             ReachedGames& games, LinePreview& preview)
    : AnalyseFeature(owner, tabs),
      m_variations(variations),
      m_analysis(analysis),
      m_games(games),
      m_preview(preview),
      m_lookUp(database().threads()),
      m_ownGames(database().threads())
{
    const auto askAgain = [this] {
        m_asked.reset();
        follow();
    };
    for (const auto change : {&GameModel::recordChanged, &GameModel::gameAboutToBeReplaced}) {
        connect(&model(), change, this, [this] {
            m_counting.cancel();
            m_branchSizes.clear();
        });
    }
    connect(&model(), &GameModel::recordChanged, this, &PositionTable::followDetails);
    connect(&variations, &VariationView::shown, this, &PositionTable::follow);
    connect(&analysis, &AnalysisMode::updated, this, &PositionTable::follow);
    connect(&database(), &DatabaseService::changed, this, askAgain);
    connect(&games, &ReachedGames::queryChanged, this, askAgain);
    connect(&owner, &Place::entered, this, [this, askAgain] {
        m_areOwnGamesDue = true;
        askAgain();
    });
    connect(&side(), &SideColumn::panelRaised, this, &PositionTable::showMarks);
}

void PositionTable::updateTexts()
{
    if (m_panel)
        m_panel->retranslate();
    m_asked.reset();
    follow();
}

bool PositionTable::isWanted() const
{
    return place().isInFront() && m_variations.isStudying();
}

void PositionTable::makePanel()
{
    m_panel = new AnalysisPanel(&side());
    m_engineButton = makeEngineButton();
    m_panel->addToHeading(m_engineButton);
    m_switch = makeButton(Command::Analyse);
    m_panel->addToHeading(m_switch);

    m_balanceButton = sideButton(m_panel);
    auto* balances = new QMenu(m_balanceButton);
    balances->addActions({shell().action(Command::BalanceOne), shell().action(Command::BalanceTwo)});
    dropDownFrom(m_balanceButton, balances);
    m_proveButton = makeButton(Command::Prove);
    for (QWidget* tool : QWidgetList{makeButton(Command::FifthMoves), m_balanceButton, m_proveButton,
                                     makeButton(Command::AnalyseBranch)})
        m_panel->addTool(tool);

    m_preview.serve(m_panel->lines());
    connect(&m_panel->lines(), &MoveTableView::moveChosen, &place(), &BoardPlace::enter);
    connect(m_panel, &AnalysisPanel::lineCountChanged, &m_analysis, &AnalysisMode::setLineCount);
    m_variations.surround(m_panel, m_games.makeCard());
    shell().refresh();
}

QPushButton* PositionTable::makeEngineButton()
{
    QPushButton* button = sideButton(m_panel);
    auto* menu = new QMenu(button);
    dropDownFrom(button, menu);
    setButtonIcon(button, Icon::Down);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& name : QStringList{QString()} + KnownEngines(settings()).names()) {
            QAction* entry = menu->addAction(name.isEmpty() ? tr("Wuzi") : QString(name).replace(u'&', "&&"),
                                             this, [this, name] { m_analysis.chooseEngine(name); });
            entry->setCheckable(true);
            entry->setChecked(name == m_analysis.engineName());
        }
        menu->addSeparator();
        menu->addAction(shell().action(Command::AddEngine));
    });
    return button;
}

void PositionTable::follow()
{
    if (!isWanted())
        return showMarks();
    if (!m_panel)
        makePanel();
    if (m_areOwnGamesDue)
        indexOwnGames();
    if (m_asked != model().position())
        lookUp();
    countBranches();
    showTable();
}

void PositionTable::lookUp()
{
    m_asked = model().position();
    database().run(
        m_lookUp, DatabaseService::Use::Read,
        [position = model().position(), query = m_games.query()](Database& database, const TaskRun& /*run*/,
                                                                 Exploration& found) {
            found = explore(database, position, query, mostGamesListed);
        },
        [this](const Exploration& found, bool /*hasFailed*/) {
            m_known = found.table;
            m_games.showGames(found.games, found.elsewhere);
            follow();
        });
}

void PositionTable::countBranches()
{
    QList<NodeId> uncounted;
    for (const Continuation& next : m_variations.nextMoves()) {
        if (!m_branchSizes.contains(next.node))
            uncounted << next.node;
    }
    if (uncounted.isEmpty() || m_counting.isRunning())
        return;
    m_counting.start(
        [tree = model().record().tree, uncounted](const Progress& /*progress*/) {
            BranchSizes sizes;
            for (const NodeId node : uncounted)
                sizes[node] = branchSize(tree, node);
            return sizes;
        },
        [this](const BranchSizes& sizes) {
            m_branchSizes.insert(sizes);
            follow();
        });
}

/// The database lists my games by their details, so it must hear when those of the shown one change.
void PositionTable::followDetails()
{
    if (model().shared()->id().isNull())
        return;
    Properties details = model().record().tree.properties(NodeId::Root);
    details.removeIf([](const Property& property) { return property.name == "C"; });
    if (std::exchange(m_ownDetails, details) == details)
        return;
    m_areOwnGamesDue = true;
    if (isWanted())
        indexOwnGames();
}

void PositionTable::indexOwnGames()
{
    m_areOwnGamesDue = false;
    shell().workspace().library().afterWrites(this, [this] { followLibrary(); });
}

void PositionTable::followLibrary()
{
    database().run(
        m_ownGames, DatabaseService::Use::Write,
        [folder = shell().workspace().library().folder()](Database& database, const TaskRun& run,
                                                          bool& hasChanged) {
            hasChanged = followOwnGames(database, folder, run);
        },
        [this](bool hasChanged, bool /*hasFailed*/) {
            if (hasChanged)
                database().announceChange();
        });
}

void PositionTable::showTable()
{
    const Position& position = model().position();
    MoveTable table = m_known.position() == position ? m_known : MoveTable(position);
    for (const Finding& finding : m_analysis.findings())
        table.add(finding);
    for (const Continuation& next : m_variations.nextMoves()) {
        if (position.board().isVacant(next.point))
            table.addFromRecord(next.point, next.label, m_branchSizes.value(next.node));
    }
    m_panel->setHeading(heading());
    m_panel->showTable(table, model().currentNode());
    m_panel->showAnalysis(m_analysis.analyser(), m_analysis.lineCount(), m_analysis.remark());

    const QString engine = m_analysis.engineName().isEmpty() ? tr("Wuzi") : m_analysis.engineName();
    const QFontMetrics metrics = m_engineButton->fontMetrics();
    QString shortName = metrics.elidedText(engine, Qt::ElideRight, 3 * metrics.height());
    // The arrow is drawn only where there is room, and without it nothing shows that this is a menu.
    m_engineButton->setMinimumWidth(metrics.horizontalAdvance(shortName) + metrics.height() +
                                    3 * spacingStep);
    m_engineButton->setText(shortName.replace(u'&', "&&"));
    m_engineButton->setAccessibleName(tr("Engine: %1").arg(engine));
    m_balanceButton->setText(tr("Balance"));
    setButtonText(m_proveButton, tr("Prove"));
    setButtonText(m_switch, m_analysis.stateText());
    setButtonKind(m_switch, m_analysis.analyser() ? ButtonKind::Plain : ButtonKind::Main);
    showMarks();
}

void PositionTable::showMarks()
{
    // Another panel in front has marks of its own.
    const bool isShown = isWanted() && m_panel && m_panel->isVisibleTo(&place()) &&
                         (m_analysis.analyser() || shell().isOn(Command::ShowNextMoves));
    board().setMarks(this, isShown ? marksOfRows(m_panel->lines().rows(), model().position().toMove())
                                   : BoardMarks());
}

QString PositionTable::heading() const
{
    const GameRecord& record = model().record();
    const std::vector<Move> moves = record.movesTo(model().currentNode());
    QStringList parts;
    if (const auto opening = RenjuOpening::of(moves, record.variant.size);
        opening && !record.hasSetUp(NodeId::Root))
        parts << opening->name().section(u' ', 1);
    if (!model().position().outcome().isOver())
        parts << tr("%1 %2", "a colour, and the number of its move")
                     .arg(Wording::shortColour(model().position().toMove()))
                     .arg(moves.size() + 1);
    return parts.join(" · ");
}

} // namespace wuzi
