#include "ui/analyse/solver/balance_tool.h"

#include "core/game/game_info.h"
#include "core/preparation/finding_wording.h"
#include "ui/analyse/bench/overlay.h"
#include "ui/analyse/bench/workbench.h"
#include "ui/analyse/lines/answer_panel.h"
#include "ui/analyse/lines/line_preview.h"
#include "ui/analyse/table/analysis_mode.h"

namespace wuzi {
namespace {

/// Balancing looks at some hundreds of positions, and gets the time of this many.
constexpr int balanceTimeFactor = 3;

} // namespace

BalanceTool::BalanceTool(BoardPlace& owner, Tabs& tabs, Workbench& bench, Overlay& overlay,
                         AnalysisMode& analysis, LinePreview& preview)
    : AnalyseFeature(owner, tabs),
      m_bench(bench),
      m_overlay(overlay),
      m_analysis(analysis),
      m_preview(preview)
{
    const auto isOpen = [this] { return !model().position().outcome().isOver(); };
    bind(Command::BalanceOne, {[this] { start(1); }, isOpen});
    bind(Command::BalanceTwo, {[this] { start(2); }, isOpen});
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, &BalanceTool::dismiss);
    connect(&model(), &GameModel::changed, this, [this] {
        if (model().position() != m_asked)
            dismiss();
    });
}

void BalanceTool::start(int moveCount)
{
    dismiss();
    // What is level depends on the steps that are still to come.
    if (m_analysis.openingQuestion()) {
        m_analysis.prepare();
        return place().say(
            tr("The table gives each choice’s worth under the opening rule. The most level is the best."));
    }
    m_analysis.switchTo(false);
    m_asked = model().position();
    const std::chrono::seconds time{balanceTimeFactor * AnalysisSettings::secondsEach.in(settings())};
    m_balancing.start(
        [question = BalanceQuestion{m_asked, moveCount, time},
         analyst = m_analysis.makeAnalyst()](const TaskRun& run) {
            Answer answer;
            answer.lines = findLevelLines(question, *analyst, run.stop(), run, [&](const Discovery& found) {
                answer.discoveries.push_back(found);
            });
            answer.failure = analyst->failure();
            return answer;
        },
        [this](const Answer& answer) {
            for (const Discovery& found : answer.discoveries)
                database().keep(found);
            m_lines = answer.lines;
            showLines();
            if (m_lines.empty())
                return place().object(answer.failure.isEmpty() ? tr("No level position was found.")
                                                               : answer.failure);
            m_bench.raiseTool(m_panel);
            place().say(FindingWording::levelLine(m_lines.front(), m_asked.toMove()));
        });
    // Cancelling still shows what has been found.
    messages().showProgress(m_balancing, tr("Looking for a level position…"),
                            [this] { m_balancing.hurry(); });
}

void BalanceTool::dismiss()
{
    m_balancing.cancel();
    m_lines.clear();
    showLines();
}

void BalanceTool::showLines()
{
    if (m_lines.empty() && !m_panel)
        return;
    if (m_lines.empty()) {
        if (m_panel->lines().hasFocus())
            board().setFocus();
        m_overlay.showAnswer(this, {});
        return m_bench.hideTool(m_panel);
    }
    if (!m_panel) {
        m_panel = new AnswerPanel(&side());
        m_preview.serve(m_panel->lines());
    }
    std::vector<OfferedLine> offered;
    offered.reserve(m_lines.size());
    for (const LevelLine& line : m_lines)
        offered.push_back(
            {FindingWording::levelLine(line, m_asked.toMove()), model().currentNode(), line.moves});
    const bool mayHaveRule = traitsOf(m_asked.variant().rule).restrictsBlack &&
                             m_asked.board().stoneCount() < mostOpeningStones &&
                             !GameInfo::statedOpeningOf(model().record());
    m_panel->showAnswer(
        mayHaveRule ? tr("These are most level in free play. For a tournament’s opening, choose the opening "
                         "rule above the table.")
                    : tr("These leave the game most level. Enter or a double click adds one to the record."),
        offered);
    m_overlay.showAnswer(this, m_preview.ghostsOf(offered.front()));
    m_bench.showTool(m_panel, tr("Balance"));
}

} // namespace wuzi
