#include "ui/analyse/table/branch_tools.h"

#include "core/preparation/finding_wording.h"
#include "ui/analyse/lines/answer_panel.h"
#include "ui/analyse/record/variation_view.h"
#include "ui/analyse/table/analysis_mode.h"

#include <QInputDialog>

namespace wuzi {
namespace {

constexpr std::size_t mostDisputesListed = 1000;

RecordEdit labelling(const GameRecord& record, NodeId top, const FindingLabels& labels, const QString& name)
{
    RecordEdit onPoints = RecordEdit::annotate(record, top, name, [&](GameRecord& changed) {
        for (const auto& [point, text] : labels.ofPoints)
            RecordEdit::setLabel(changed, top, point, text).apply(changed);
    });
    std::vector<std::pair<NodeId, QString>> earlier = labels.ofMoves;
    for (auto& [node, text] : earlier)
        text = record.tree.label(node);
    const auto andThen = [](const RecordEdit::Change& first,
                            const std::vector<std::pair<NodeId, QString>>& ofMoves) {
        return [first, ofMoves](GameRecord& changed) {
            first(changed);
            for (const auto& [node, text] : ofMoves)
                changed.tree.setLabel(node, text);
        };
    };
    return {.name = name,
            .apply = andThen(onPoints.apply, labels.ofMoves),
            .revert = andThen(onPoints.revert, earlier)};
}

} // namespace

BranchTools::BranchTools(BoardPlace& owner, Tabs& tabs, VariationView& variations, AnalysisMode& analysis)
    : AnalyseFeature(owner, tabs),
      m_variations(variations),
      m_analysis(analysis),
      m_analysing(database().threads()),
      m_labelling(database().threads())
{
    bind(Command::AnalyseBranch, {.run = [this] { askForTime(); },
                                  .isPossible = [this] { return !m_analysing.isRunning(); },
                                  .buttonText = [] { return tr("Branch…"); }});
    bind(Command::WriteLabels, {[this] { writeLabels(); }});
    connect(&model(), &GameModel::recordChanged, &m_labelling, &AnyTask::cancel);
    connect(&m_analysing, &AnyTask::progressed, &database(), &DatabaseService::announceChange);
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, [this] {
        m_labelling.cancel();
        ++m_recordNumber;
        m_disputes.clear();
        showDisputes();
    });
}

void BranchTools::askForTime()
{
    constexpr AnalysisSettings::Number seconds = AnalysisSettings::secondsEach;
    auto* dialog = new QInputDialog(&window());
    dialog->setWindowTitle(tr("Analyse this branch"));
    dialog->setLabelText(tr("&Seconds for each position from here on:"));
    dialog->setIntRange(seconds.least, seconds.most);
    dialog->setIntValue(seconds.in(settings()));
    connect(&model(), &GameModel::gameAboutToBeReplaced, dialog, &QDialog::reject);
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int chosen) {
        settings().setValue(AnalysisSettings::secondsEach.key, chosen);
        analyse(std::chrono::seconds(chosen));
    });
    openDialog(dialog);
}

void BranchTools::analyse(std::chrono::seconds time)
{
    m_analysis.switchTo(false);
    m_variations.raise();
    m_summary.close();
    database().run(
        m_analysing, DatabaseService::Use::AskedWrite,
        [branch = Branch{model().record(), model().currentNode()}, time,
         analyst = m_analysis.makeAnalyst()](Database& database, const TaskRun& run, BranchResult& result) {
            const auto report = [&] {
                run(static_cast<int>(100 * (result.searched + result.known) / result.positions));
            };
            analyseBranch(database, *analyst, branch, time, run.stop(), report, result);
        },
        [this, recordNumber = m_recordNumber](const BranchResult& result, bool hasFailed) {
            database().announceChange();
            if (!hasFailed)
                m_summary.show((result.failure + u' ' + FindingWording::branchSummary(result)).trimmed());
            if (recordNumber == m_recordNumber)
                m_disputes = result.disputes;
            showDisputes();
            if (!m_disputes.empty())
                side().raisePanel(m_panel);
        });
    messages().showProgress(m_analysing, tr("Analysing the branch…"), [this] { m_analysing.hurry(); });
}

void BranchTools::showDisputes()
{
    if (m_disputes.empty() && m_panel)
        side().hidePanel(m_panel);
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
    side().showPanel(m_panel, tr("Labels"));
}

void BranchTools::writeLabels()
{
    const NodeId top = model().currentNode();
    database().run(
        m_labelling, DatabaseService::Use::AskedRead,
        [branch = Branch{model().record(), top}](Database& database, const TaskRun& run,
                                                 FindingLabels& labels) {
            labels = labelsOfFindings(database, branch, run.stop());
        },
        [this, top](const FindingLabels& labels, bool hasFailed) {
            const std::size_t count = labels.ofMoves.size() + labels.ofPoints.size();
            if (count > 0)
                editor().perform(labelling(model().record(), top, labels, tr("writing findings as labels")));
            if (!hasFailed)
                place().say(tr("Labels written: %L1.").arg(count));
        });
    messages().showProgress(m_labelling, tr("Collecting the findings…"));
}

} // namespace wuzi
