#include "ui/analyse/table/position_table.h"

#include "core/database/import.h"
#include "core/game/game_info.h"
#include "core/game/opening_record.h"
#include "core/game/opening_wording.h"
#include "core/preparation/finding_wording.h"
#include "core/record/branches.h"
#include "core/record/formats/sgf_values.h"
#include "core/rules/opening.h"
#include "core/text/wording.h"
#include "ui/analyse/bench/overlay.h"
#include "ui/analyse/bench/workbench.h"
#include "ui/analyse/games/reached_games.h"
#include "ui/analyse/lines/line_preview.h"
#include "ui/analyse/opening/opening_table.h"
#include "ui/analyse/record/variation_view.h"
#include "ui/analyse/table/analysis_mode.h"
#include "ui/analyse/table/analysis_panel.h"
#include "ui/analyse/table/engine_button.h"
#include "ui/analyse/table/table_marks.h"
#include "ui/kit/buttons.h"
#include "ui/kit/theme.h"

#include <QFileInfo>
#include <QMenu>
#include <QPlainTextEdit>

namespace wuzi {

PositionTable::PositionTable(BoardPlace& owner, Tabs& tabs, const Parts& parts)
    : AnalyseFeature(owner, tabs),
      m_parts(parts),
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
    connect(&parts.variations, &VariationView::shown, this, &PositionTable::follow);
    connect(&parts.analysis, &AnalysisMode::updated, this, &PositionTable::follow);
    connect(&database(), &DatabaseService::changed, this, askAgain);
    // Another program may write. Only the file's time is asked, since opening it would drop SQLite's locks.
    m_watch.setInterval(std::chrono::seconds{2});
    connect(&m_watch, &QTimer::timeout, this, [this, askAgain] {
        const QDateTime written = QFileInfo(database().path()).lastModified();
        if (!isWanted())
            m_watch.stop();
        else if (std::exchange(m_lastWritten, written) != written)
            askAgain();
    });
    connect(&owner, &Place::left, &parts.opening, &OpeningTable::rest);
    connect(&parts.games, &ReachedGames::queryChanged, this, askAgain);
    connect(&owner, &Place::entered, this, [this, askAgain] {
        m_areOwnGamesDue = true;
        askAgain();
    });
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
    return place().isInFront() && m_parts.bench.isInFront();
}

void PositionTable::makePanel()
{
    m_panel = new AnalysisPanel(&side());
    m_moreButton = makeButton(Command::ShowTree);
    setButtonKind(m_moreButton, ButtonKind::Quiet);
    m_toolsButton = makeToolsButton();
    m_ruleButton = sideButton(m_panel);
    m_ruleButton->setObjectName("openingRule");
    setButtonIcon(m_ruleButton, Icon::Down);
    dropDownFrom(m_ruleButton, shell().menu(Command::OpeningRuleMenu));
    m_engineButton = new EngineButton(shell(), m_parts.analysis, makeButton(Command::Analyse), m_panel);
    for (QWidget* button : QWidgetList{m_moreButton, m_ruleButton, m_toolsButton, m_engineButton})
        m_panel->addToHeading(button);
    m_parts.preview.serve(m_panel->lines());
    connect(&m_panel->lines(), &MoveTableView::moveChosen, &place(), &BoardPlace::enter);
    m_parts.bench.setTable(m_panel);
    m_parts.bench.setGames(m_parts.games.makeCard());
    shell().refresh();
}

QPushButton* PositionTable::makeToolsButton()
{
    using enum Command;
    QPushButton* button = sideButton(m_panel);
    setButtonIcon(button, Icon::Down);
    auto* menu = new QMenu(button);
    dropDownFrom(button, menu);
    for (const Command command : {FindWin, FindWinByFours, Prove, FindThreat, FindDefences, None, Prepare,
                                  FifthMoves, BalanceOne, BalanceTwo, None, AnalyseBranch, WriteLabels,
                                  ForgetFindings, None, FindText, Review, PlayFromHere, ShowTree})
        menu->addAction(command == None ? menu->addSeparator() : shell().action(command));
    return button;
}

void PositionTable::follow()
{
    if (!isWanted())
        return m_parts.opening.rest();
    if (!m_panel)
        makePanel();
    if (!m_watch.isActive())
        m_watch.start();
    if (m_areOwnGamesDue && m_parts.bench.isFull())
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
        [position = model().position(), query = m_parts.games.query(),
         asksForImports = m_parts.bench.awaitsImports()](Database& database, const TaskRun& /*run*/,
                                                         LookUp& found) {
            found.known = explore(database, position, query);
            found.sources = readSources(database);
            found.hasImports = asksForImports && hasImports(database);
        },
        [this](const LookUp& found, bool /*hasFailed*/) {
            m_known = found.known.table;
            m_sources = found.sources;
            m_parts.games.showGames(found.known.games, found.known.elsewhere);
            m_parts.bench.setGamesTitle(tr("Games %L1").arg(found.known.games.all.games));
            if (found.hasImports)
                m_parts.bench.noteImports();
            follow();
        });
}

void PositionTable::countBranches()
{
    QList<NodeId> uncounted;
    for (const Continuation& next : m_parts.variations.nextMoves()) {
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
    if (isWanted() && m_parts.bench.isFull())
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
    const AnalysisMode& analysis = m_parts.analysis;
    MoveTable table = m_known.position() == position ? m_known : MoveTable(position);
    QStringList chosen = analysis.engines();
    AnalysisPanel::AnalysersBySource running;
    for (const LiveAnalysis* analyser : analysis.analysers()) {
        const QString source = analyser->sourceName(m_sources);
        std::ranges::replace(chosen, analyser->analystName(), source);
        running[source] = analyser;
        table.add(analyser->soFar(m_sources));
    }
    if (analysis.isOn() || analysis.engines() != QStringList{QString()})
        table.prefer(chosen);
    for (const Continuation& next : m_parts.variations.nextMoves()) {
        if (position.board().isVacant(next.point))
            table.addFromRecord(next.point, next.label, m_branchSizes.value(next.node));
    }
    for (const auto& [point, label] :
         fromSgfLabels(model().record().tree.values(model().currentNode(), "LB"), position.board().size()))
        table.addLabel(point, label);
    const MoveTable::View view = table.view();
    m_lead = view.lead;

    const bool isFull = m_parts.bench.isFull();
    m_panel->setPlain(!isFull);
    m_panel->setHeading(heading(), players());
    m_panel->showTable(view, position, model().currentNode(), running);
    const std::vector<Finding> moves = view.movesBy(view.lead);
    const bool isOnFifthMoves = analysis.isOnFifthMoves() || (isFull && awaitsFifthMove(position) &&
                                                              position.variant().rule == Rule::Renju);
    m_panel->setRemark(isOnFifthMoves && analysis.remark().isEmpty() && !moves.empty()
                           ? FindingWording::source(view.lead) + " · " +
                                 FindingWording::fifthMoves(position, moves)
                           : analysis.remark());
    m_engineButton->showState();
    m_toolsButton->setText(tr("Tools"));
    m_toolsButton->setMinimumWidth(m_toolsButton->sizeHint().width() + m_toolsButton->fontMetrics().height() +
                                   spacingStep);
    m_toolsButton->setVisible(isFull);
    setButtonText(m_moreButton, tr("Show more"));
    m_moreButton->setVisible(!isFull);
    m_parts.overlay.setImportedLabels(marksOfImportedLabels(view, position.toMove()));
    m_parts.overlay.setMarks(Overlay::Layer::Engine, marksOfFindings(view, position.toMove()));
    m_parts.overlay.setMarks(Overlay::Layer::Played, marksOfGames(view, position.toMove()));
    showOpening(view);
    // Until the look-up is back, the box stays as it is, and does not flicker at each move.
    if (m_known.position() == position)
        showNotes(isFull ? table.notes() : std::vector<ImportedNotes>());
}

void PositionTable::showOpening(const MoveTable::View& view)
{
    const bool isFull = m_parts.bench.isFull();
    const std::optional<OpeningChoice> stated = GameInfo::statedOpeningOf(model().record());
    m_ruleButton->setText(stated && *stated != OpeningChoice() ? OpeningWording::name(*stated)
                                                               : tr("Opening rule"));
    m_ruleButton->setMinimumWidth(m_ruleButton->sizeHint().width() + m_ruleButton->fontMetrics().height() +
                                  spacingStep);
    m_ruleButton->setVisible(isFull && model().position().board().stoneCount() <= mostOpeningStones &&
                             !model().record().hasSetUp(NodeId::Root));
    const bool follows = (isFull || m_parts.analysis.isOn()) && m_parts.analysis.followsOpening();
    if (follows)
        m_parts.opening.show(view, m_parts.games.query(), m_panel);
    else
        m_parts.opening.rest();
    if (m_parts.opening.card())
        m_panel->substitute(m_parts.opening.card(), follows);
}

void PositionTable::showNotes(const std::vector<ImportedNotes>& notes)
{
    QStringList texts;
    for (const ImportedNotes& each : notes) {
        if (!each.comment.isEmpty())
            texts << FindingWording::source(each.source) + ": " + each.comment;
    }
    if (!m_notes && texts.isEmpty())
        return;
    if (!m_notes) {
        m_notes = new QPlainTextEdit(&side());
        m_notes->setObjectName("importedNotes");
        m_notes->setReadOnly(true);
        m_notes->setTabChangesFocus(true);
        m_parts.bench.setRecord(m_notes);
    }
    m_notes->setAccessibleName(tr("Comments of imported databases"));
    m_notes->setFixedHeight(3 * m_notes->fontMetrics().lineSpacing() + 2 * spacingStep);
    if (m_notes->toPlainText() != texts.join(u'\n'))
        m_notes->setPlainText(texts.join(u'\n'));
    m_notes->setVisible(!texts.isEmpty());
}

QString PositionTable::heading() const
{
    const GameRecord& record = model().record();
    QStringList parts;
    if (const auto opening = renjuOpeningAt(record, model().currentNode());
        opening && !record.hasSetUp(NodeId::Root))
        parts << opening->name().section(u' ', 1);
    if (!model().position().outcome().isOver())
        parts << tr("%1 %2", "a colour, and the number of its move")
                     .arg(Wording::shortColour(model().position().toMove()))
                     .arg(record.movesTo(model().currentNode()).size() + 1);
    return parts.join(" · ");
}

/// The full workbench has no room for their cards.
QString PositionTable::players() const
{
    const GameRecord& record = model().record();
    const GameInfo info = GameInfo::of(record);
    const bool isNamed = info.start.isValid() || !record.playerName(Stone::Black).isEmpty() ||
                         !record.playerName(Stone::White).isEmpty();
    return isNamed && m_parts.bench.isFull()
               ? printable(info.nameOf(Stone::Black) + " – " + info.nameOf(Stone::White))
               : QString();
}

} // namespace wuzi
