#include "ui/analyse/table/analysis_panel.h"

#include "core/preparation/finding_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/analyse/table/evaluation_bar.h"
#include "ui/kit/card.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace wuzi {
namespace {

constexpr int fewestRowsShown = 5;
constexpr int mostRowsShown = 10;
constexpr std::size_t movesInFootnote = 10;

} // namespace

AnalysisPanel::AnalysisPanel(QWidget* parent)
    : QWidget(parent),
      m_headingRow(new QHBoxLayout),
      m_tools(new QHBoxLayout),
      m_heading(plainLabel(this, TextSize::Heading))
{
    auto* card = new Card(this);
    m_engineRow = new QWidget(card);
    m_verdict = plainLabel(m_engineRow);
    m_bar = new EvaluationBar(m_engineRow);
    m_table = new MoveTableView(card);
    m_count = new QSpinBox(m_engineRow);
    m_footnote = quietLabel(card);
    m_remark = plainLabel(card, TextSize::Small);

    m_verdict->setObjectName("evaluation");
    m_remark->setObjectName("analysisRemark");
    m_count->setRange(AnalysisSettings::lines.least, AnalysisSettings::lines.most);
    m_count->setKeyboardTracking(false);
    connect(m_count, &QSpinBox::valueChanged, this, &AnalysisPanel::lineCountChanged);
    connect(m_table, &LineList::previewChanged, this, &AnalysisPanel::showFootnote);

    auto* engineRow = new QHBoxLayout(m_engineRow);
    engineRow->setContentsMargins(spacingStep, 0, 0, 0);
    engineRow->addWidget(m_verdict, 7);
    engineRow->addWidget(m_bar, 2);
    engineRow->addWidget(m_count);
    card->column().setContentsMargins(spacingStep, spacingStep, spacingStep, spacingStep);
    card->column().setSpacing(spacingStep / 4);
    for (QLabel* note : {m_footnote, m_remark})
        note->setIndent(spacingStep);
    for (QWidget* part : QWidgetList{m_engineRow, m_table->header(), m_table, m_footnote, m_remark})
        card->column().addWidget(part);

    m_headingRow->addWidget(m_heading, 1);
    for (QBoxLayout* row : {m_headingRow, m_tools})
        row->setSpacing(spacingStep / 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacingStep);
    layout->addLayout(m_headingRow);
    layout->addWidget(card);
    layout->addLayout(m_tools);
    showAnalysis(nullptr, 1, {});
    retranslate();
}

void AnalysisPanel::addToHeading(QWidget* button)
{
    setTextSize(button, TextSize::Small);
    m_headingRow->addWidget(button);
}

void AnalysisPanel::addTool(QWidget* button)
{
    // All of one width, and never wider than the column.
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setTextSize(button, TextSize::Small);
    m_tools->addWidget(button, 1);
}

void AnalysisPanel::setHeading(const QString& text)
{
    m_heading->setText(text);
}

void AnalysisPanel::showTable(const MoveTable& table, NodeId node)
{
    m_table->showTable(table, node);
}

void AnalysisPanel::showAnalysis(const LiveAnalysis* analyser, int lineCount, const QString& remark)
{
    m_table->setVisibleRows(std::clamp(lineCount, fewestRowsShown, mostRowsShown));
    m_remark->setText(remark);
    m_remark->setVisible(!remark.isEmpty());
    m_engineRow->setVisible(analyser != nullptr);
    if (!analyser)
        return;
    if (m_count->value() != lineCount) {
        const QSignalBlocker quiet(m_count);
        m_count->setValue(lineCount);
    }

    const Position& position = analyser->position();
    const SearchReport& report = analyser->report();
    if (report.lines.empty()) {
        m_bar->setChances(std::nullopt);
        m_verdict->setText(analyser->isSearching() && !position.outcome().isOver()
                               ? tr("Thinking…")
                               : Wording::result(position.outcome()));
        return;
    }
    const Finding best =
        findingOf(report.lines.front(), report.depth, position.variant().rule, analyser->analystName());
    const double blackChance = position.toMove() == Stone::Black ? best.chance : 1 - best.chance;
    const std::optional<double> draws = drawChanceOf(best, position);
    m_bar->setChances(FindingWording::hasValue(best) ? std::optional(blackChance) : std::nullopt,
                      draws.value_or(0));
    m_verdict->setText(draws ? FindingWording::outcomes(best, *draws, position.toMove())
                             : FindingWording::verdict(best, position.toMove()));
    m_table->setAccessibleDescription(m_verdict->text());
}

void AnalysisPanel::retranslate()
{
    m_table->setAccessibleName(tr("Next moves"));
    m_count->setAccessibleName(tr("Lines to show"));
    m_engineRow->setToolTip(
        tr("How the game is likely to end with the best move. In the table, a draw counts as half a win."));
    m_count->setToolTip(m_count->accessibleName());
    showFootnote();
}

void AnalysisPanel::showFootnote()
{
    const std::vector<MoveRow>& rows = m_table->rows();
    if (rows.empty())
        return m_footnote->setText(tr("Nothing is known of this position yet."));
    const OfferedLine* pointedAt = m_table->previewed();
    const std::vector<Move> best = rows.front().finding ? rows.front().finding->line : std::vector<Move>();
    const std::span<const Move> line = pointedAt ? pointedAt->moves : best;
    if (line.size() <= 1)
        return m_footnote->setText(tr("Click a move to play it."));
    m_footnote->setText(StudyWording::line(line.first(std::min(line.size(), movesInFootnote))) +
                        (line.size() > movesInFootnote ? " …" : ""));
}

} // namespace wuzi
