#include "ui/analyse/widgets/analysis_panel.h"

#include "core/study/study_wording.h"
#include "core/study/win_chance.h"
#include "core/text/wording.h"
#include "ui/analyse/widgets/evaluation_bar.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace wuzi {

AnalysisPanel::AnalysisPanel(int lineCount, QWidget* parent)
    : QWidget(parent),
      m_bar(new EvaluationBar(this)),
      m_verdict(plainLabel(this)),
      m_lines(new LineList(this)),
      m_effort(plainLabel(this)),
      m_countLabel(new QLabel(this)),
      m_count(new QSpinBox(this)),
      m_advice(plainLabel(this))
{
    m_verdict->setObjectName("evaluation");
    m_verdict->setAlignment(Qt::AlignCenter);
    m_count->setRange(1, Analyser::maxLines);
    m_count->setValue(lineCount);
    m_countLabel->setBuddy(m_count);
    m_advice->setForegroundRole(QPalette::PlaceholderText);
    connect(m_count, &QSpinBox::valueChanged, this, &AnalysisPanel::lineCountChanged);

    auto* countRow = new QHBoxLayout;
    countRow->addWidget(m_countLabel, 1);
    countRow->addWidget(m_count);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    for (QWidget* part : QWidgetList{m_verdict, m_bar, m_lines, m_effort})
        layout->addWidget(part);
    layout->addLayout(countRow);
    layout->addWidget(m_advice);
    layout->addStretch(1);
    retranslate();
}

void AnalysisPanel::showAnalysis(const Analyser& analyser, NodeId node)
{
    const Position& position = analyser.position();
    const SearchReport& report = analyser.report();
    const auto chanceOf = [&](Score score) { return winChance(score, position.variant().rule); };
    std::vector<OfferedLine> offered;
    for (const auto& [score, moves] : report.lines) {
        const QString value = score.isProven() ? StudyWording::proven(score, position.toMove())
                                               : StudyWording::percent(chanceOf(score));
        offered.push_back({value + "   " + StudyWording::line(moves), node, moves, score.isProven()});
    }
    m_lines->setLines(offered);

    const bool isProven = !offered.empty() && offered.front().isProven;
    setTextSize(m_verdict, isProven ? TextSize::Heading : TextSize::Body);
    if (offered.empty()) {
        m_bar->setBlackChance(std::nullopt);
        m_verdict->setText(position.outcome().isOver() ? Wording::result(position.outcome())
                                                       : tr("Thinking…"));
        m_effort->clear();
        return;
    }
    const Score best = report.lines.front().score;
    const double black = chanceOf(position.toMove() == Stone::Black ? best : -best);
    const int blackPercent = qRound(100 * black);
    m_bar->setBlackChance(black);
    m_verdict->setText(isProven ? StudyWording::proven(best, position.toMove())
                                : tr("Black %1% · White %2%").arg(blackPercent).arg(100 - blackPercent));
    m_effort->setText(
        analyser.isSearching()
            ? tr("Depth %1 · %L2 nodes/s").arg(report.depth).arg(analyser.nodesPerSecond() / 1000 * 1000)
            : tr("Depth %1 · finished").arg(report.depth));
    m_lines->setAccessibleDescription(m_verdict->text());
}

void AnalysisPanel::retranslate()
{
    m_lines->setAccessibleName(tr("Best lines"));
    m_countLabel->setText(tr("Lines to show"));
    m_advice->setText(tr("Point at a line, or Tab to it, to see it on the board. Enter or a double click "
                         "adds it as a variation."));
}

int AnalysisPanel::lineCount() const
{
    return m_count->value();
}

} // namespace wuzi
