#include "ui/analyse/branch/branch_tools.h"

#include "core/preparation/finding_wording.h"
#include "core/study/study_wording.h"
#include "ui/analyse/bench/workbench.h"
#include "ui/analyse/branch/branch_dialog.h"
#include "ui/analyse/lines/answer_panel.h"
#include "ui/analyse/table/analysis_mode.h"
#include "ui/analyse/table/position_table.h"

namespace wuzi {
namespace {

constexpr std::size_t mostDisputesListed = 1000;

void applyLabels(GameRecord& record, NodeId top, const FindingLabels& labels)
{
    for (const auto& [point, text] : labels.ofPoints)
        RecordEdit::setLabel(record, top, point, text).apply(record);
    for (const auto& [node, text] : labels.ofMoves) {
        // A file may have given the label to the point, in the position before.
        const NodeId parent = record.tree.parent(node);
        const Point point = record.tree.move(node).value_or(Move()).point();
        if (!labelOnPoint(record, parent, point).isEmpty())
            RecordEdit::setLabel(record, parent, point, {}).apply(record);
        record.tree.setLabel(node, text);
    }
}

} // namespace

BranchTools::BranchTools(BoardPlace& owner, Tabs& tabs, Workbench& bench, AnalysisMode& analysis,
                         const PositionTable& table)
    : AnalyseFeature(owner, tabs),
      m_bench(bench),
      m_analysis(analysis),
      m_table(table),
      m_lookingOver(database().threads()),
      m_analysing(database().threads()),
      m_labelling(database().threads())
{
    bind(Command::AnalyseBranch, {[this] { lookOver(); }, [this] { return !m_analysing.isRunning(); }});
    bind(Command::WriteLabels, {[this] { writeLabels(); }});
    connect(&model(), &GameModel::recordChanged, &m_labelling, &AnyTask::cancel);
    connect(&model(), &GameModel::changed, &m_lookingOver, &AnyTask::cancel);
    connect(&owner, &Place::left, &m_lookingOver, &AnyTask::cancel);
    connect(&model(), &GameModel::gameStarted, this, &BranchTools::addGrown, Qt::QueuedConnection);
    connect(&m_analysing, &AnyTask::progressed, &database(), &DatabaseService::announceChange);
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, [this] {
        m_labelling.cancel();
        m_disputes.clear();
        showDisputes();
    });
}

void BranchTools::lookOver()
{
    database().run(
        m_lookingOver, DatabaseService::Use::AskedRead,
        [branch = Branch{model().record(), model().currentNode()},
         analyst = m_analysis.makeAnalyst()](Database& database, const TaskRun& run, BranchOutlook& outlook) {
            outlook = lookOverBranch(database, branch, *analyst, run.stop(), run);
        },
        [this](const BranchOutlook& outlook, bool hasFailed) {
            if (hasFailed)
                return;
            auto* dialog = new BranchDialog(outlook, AnalysisSettings::secondsEach.in(settings()), &window());
            connect(&model(), &GameModel::gameAboutToBeReplaced, dialog, &QDialog::reject);
            connect(dialog, &QDialog::accepted, this, [this, dialog] { analyse(*dialog); });
            openDialog(dialog);
        });
    messages().showProgress(m_lookingOver, tr("Counting the positions…"));
}

void BranchTools::analyse(const BranchDialog& choices)
{
    settings().setValue(AnalysisSettings::secondsEach.key, static_cast<int>(choices.time().count()));
    m_analysis.switchTo(false);
    m_bench.raiseFull();
    m_summary.close();
    m_grown.clear();
    m_origin = {model().shared(), model().currentNode(), model().position()};
    database().run(
        m_analysing, DatabaseService::Use::AskedWrite,
        [task = BranchTask{{model().record(), m_origin.top}, choices.time(), choices.growth()},
         searches = std::max<qint64>(1, choices.searches()),
         analyst = m_analysis.makeAnalyst()](Database& database, const TaskRun& run, BranchResult& result) {
            const auto report = [&] {
                run(static_cast<int>(100 * std::min(result.searches, searches) / searches));
            };
            analyseBranch(database, *analyst, task, run.stop(), report, result);
        },
        [this](const BranchResult& result, bool hasFailed) { finish(result, hasFailed); });
    messages().showProgress(m_analysing, tr("Branch: until %1").arg(choices.end()),
                            [this] { m_analysing.hurry(); });
}

void BranchTools::finish(const BranchResult& result, bool hasFailed)
{
    database().announceChange();
    m_grown = result.grown;
    QString summary = StudyWording::sentences(result.failure, FindingWording::branchSummary(result));
    m_isGrownWaiting = !m_grown.empty() && m_origin.record.lock() != model().shared();
    if (m_isGrownWaiting)
        summary = StudyWording::sentences(summary,
                                          tr("They are added when you go back to that record, if it is still "
                                             "open. Else analyse it again there, which will not take long."));
    if (!hasFailed)
        m_summary.show(summary.trimmed());
    if (isAtOrigin())
        m_disputes = result.disputes;
    addGrown();
    showDisputes();
    if (!m_disputes.empty())
        m_bench.raiseTool(m_panel);
}

/// A record that has been turned or set up anew since is no longer the one that was analysed.
bool BranchTools::isAtOrigin() const
{
    const GameRecord& record = model().record();
    return m_origin.record.lock() == model().shared() &&
           record.tree.nearestInTree(m_origin.top) == m_origin.top &&
           record.positionAt(m_origin.top) == m_origin.position;
}

void BranchTools::addGrown()
{
    if (m_grown.empty() || m_origin.record.lock() != model().shared())
        return;
    std::vector<GrownMove> grown = std::exchange(m_grown, {});
    const std::size_t unfit =
        std::erase_if(grown, [this](const GrownMove& move) { return !move.fits(model().record()); });
    if (!grown.empty())
        editor().change(tr("adding the engine’s moves"),
                        [&](GameRecord& record) { addGrownMoves(record, grown); });
    if (unfit == 0 && !grown.empty() && std::exchange(m_isGrownWaiting, false))
        m_summary.show(FindingWording::tr("Moves that the engine adds: %L1.").arg(grown.size()));
    if (unfit > 0)
        m_summary.show(tr("The record has changed meanwhile, so some of the engine’s moves were not added "
                          "(%L1). Analyse the branch again, which will not take long.")
                           .arg(unfit));
}

void BranchTools::showDisputes()
{
    if (m_disputes.empty() && m_panel)
        m_bench.hideTool(m_panel);
    if (m_disputes.empty())
        return;
    if (!m_panel) {
        m_panel = new AnswerPanel(&side());
        m_panel->lines().setTextElideMode(Qt::ElideLeft);
        connect(&m_panel->lines(), &LineList::chosen, this, [this](const OfferedLine& line) {
            model().goTo(model().record().tree.nearestInTree(line.from));
        });
    }
    std::vector<OfferedLine> lines;
    for (const LabelDispute& dispute :
         std::span(m_disputes).first(std::min(m_disputes.size(), mostDisputesListed)))
        lines.push_back({FindingWording::dispute(dispute, model().record()), dispute.node});
    m_panel->showAnswer(tr("The engine disagrees with these labels. Enter or a double click goes to one."),
                        lines);
    m_bench.showTool(m_panel, tr("Labels"));
}

void BranchTools::writeLabels()
{
    const NodeId top = model().currentNode();
    database().run(
        m_labelling, DatabaseService::Use::AskedRead,
        [branch = Branch{model().record(), top},
         source = m_table.lead()](Database& database, const TaskRun& run, FindingLabels& labels) {
            labels = labelsOfFindings(database, branch, source, run);
        },
        [this, top, source = m_table.lead()](const FindingLabels& labels, bool hasFailed) {
            const std::size_t count = labels.ofMoves.size() + labels.ofPoints.size();
            if (count > 0)
                editor().change(tr("writing findings as labels"),
                                [&](GameRecord& record) { applyLabels(record, top, labels); });
            if (!hasFailed)
                place().say(tr("Labels written from the proofs and %2’s findings: %L1.")
                                .arg(count)
                                .arg(FindingWording::source(source)));
        });
    messages().showProgress(m_labelling, tr("Collecting the findings…"));
}

} // namespace wuzi
