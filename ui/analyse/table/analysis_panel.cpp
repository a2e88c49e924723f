#include "ui/analyse/table/analysis_panel.h"

#include "core/preparation/finding_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/analyse/table/evaluation_bar.h"
#include "ui/kit/card.h"
#include "ui/kit/line_label.h"
#include "ui/kit/theme.h"

#include <QBoxLayout>

namespace wuzi {

AnalysisPanel::AnalysisPanel(QWidget* parent)
    : QWidget(parent),
      m_headingRow(new QHBoxLayout),
      m_title(new LineLabel(TextSize::Heading, this)),
      m_details(new LineLabel(TextSize::Small, this)),
      m_bar(new EvaluationBar(this))
{
    auto* card = new Card(this);
    m_card = card;
    m_table = new MoveTableView(card);
    m_verdictLabels = {new LineLabel(TextSize::Small, card), new LineLabel(TextSize::Small, card)};
    m_remark = new LineLabel(TextSize::Small, card);
    m_title->setObjectName("positionName");
    m_verdictLabels[0]->setObjectName("evaluation");
    m_verdictLabels[1]->setObjectName("secondEvaluation");
    m_remark->setObjectName("analysisRemark");
    m_details->setForegroundRole(QPalette::PlaceholderText);
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_table, &LineList::previewChanged, this, &AnalysisPanel::showVerdicts);

    card->column().setContentsMargins(spacingStep, spacingStep * 3 / 4, spacingStep, spacingStep * 3 / 4);
    card->column().setSpacing(spacingStep / 4);
    card->column().addWidget(m_table->header());
    card->column().addWidget(m_table, 1);
    for (LineLabel* note : {m_verdictLabels[0], m_verdictLabels[1], m_remark}) {
        note->setContentsMargins(spacingStep, 0, 0, 0);
        note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        card->column().addWidget(note);
    }
    m_headingRow->setSpacing(spacingStep * 3 / 4);
    m_headingRow->addWidget(m_title);
    m_headingRow->addWidget(m_details, 2);
    m_headingRow->addWidget(m_bar, 1);
    m_headingRow->addStretch(0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacingStep / 2);
    layout->addLayout(m_headingRow);
    layout->addWidget(card, 1);
    setRemark({});
    retranslate();
}

void AnalysisPanel::addToHeading(QWidget* button)
{
    setTextSize(button, TextSize::Small);
    m_headingRow->addWidget(button);
}

void AnalysisPanel::setHeading(const QString& title, const QString& details)
{
    m_title->setText(title, title.section(" · ", 0, 0));
    m_details->setText(details);
    m_details->setVisible(!details.isEmpty());
}

void AnalysisPanel::substitute(QWidget* card, bool isShown)
{
    if (layout()->indexOf(card) < 0)
        static_cast<QBoxLayout*>(layout())->addWidget(card, 1);
    card->setVisible(isShown);
    m_card->setVisible(!isShown);
    m_bar->setVisible(!isShown);
}

void AnalysisPanel::setPlain(bool isPlain)
{
    m_isPlain = isPlain;
    m_table->setPlain(isPlain);
}

void AnalysisPanel::showTable(const MoveTable::View& view, const Position& position, NodeId node,
                              const AnalysersBySource& running)
{
    m_bar->setChances(std::nullopt);
    m_verdicts.clear();
    const QStringList sources = m_isPlain || view.sources.isEmpty() ? QStringList{view.lead} : view.sources;
    for (const QString& source : sources) {
        Verdict verdict = verdictOf(source, view, position, running.value(source));
        // A proof is the verdict of both.
        const bool isSaid = std::ranges::count(m_verdicts, verdict.text, &Verdict::text) > 0;
        if (!verdict.text.isEmpty() && !isSaid && m_verdicts.size() < m_verdictLabels.size())
            m_verdicts.push_back(std::move(verdict));
    }
    m_table->showTable(view, position.toMove(), node);
    if (position.outcome().isOver())
        m_verdicts = {{{}, Wording::resultWithEnding(position.outcome()), {}}};
    m_table->setAccessibleDescription(m_verdicts.empty() ? QString() : m_verdicts.front().text);
    showVerdicts();
}

/// Also shows the lead's in the bar.
AnalysisPanel::Verdict AnalysisPanel::verdictOf(const QString& source, const MoveTable::View& view,
                                                const Position& position, const LiveAnalysis* analyser)
{
    const QString name = m_isPlain && source.isEmpty() ? QString() : FindingWording::source(source) + ": ";
    const std::vector<Finding> moves = view.movesBy(source);
    const Stone mover = position.toMove();
    // Some moves say nothing of the position, unless that has been searched or one of them wins.
    const std::optional<Finding> own = findingBy(source, view.ofPosition);
    const bool isLost = own && own->result == SideResult::Loss;
    const bool isSearched = own || std::ranges::count(view.ofPosition, source, &Finding::engine) > 0;
    if (own && own->isSettled() && (moves.empty() || moves.front().result != own->result)) {
        if (source == view.lead)
            m_bar->setChances(mover == Stone::Black ? own->chance : 1 - own->chance);
        return {source, FindingWording::verdict(*own, mover), own->line};
    }
    if (moves.empty() || (moves.front().result == SideResult::Loss && !isLost))
        return {source, analyser && analyser->isSearching() ? name + tr("Thinking…") : QString(), {}};

    const Finding& best = moves.front();
    if (!isSearched && !best.isSettled() && FindingWording::hasValue(best))
        return {source, name + tr("only some moves have a value"), {}};
    const std::optional<double> draws = drawChanceOf(best, position);
    if (source == view.lead && FindingWording::hasValue(best))
        m_bar->setChances(mover == Stone::Black ? best.chance : 1 - best.chance, draws.value_or(0));
    QString text =
        draws ? FindingWording::outcomes(best, *draws, mover) : FindingWording::verdict(best, mover);
    if (!best.isSettled() && FindingWording::hasValue(best))
        text.prepend(name);
    // The table keeps what a deeper search has found, so nothing else would show that this one goes on.
    if (analyser && analyser->isSearching() && analyser->report().depth < best.depth && !best.isSettled())
        text += " · " + tr("searching again, at depth %1").arg(analyser->report().depth);
    return {source, text, best.line};
}

void AnalysisPanel::setRemark(const QString& remark)
{
    m_remark->setText(remark);
    m_remark->setVisible(!remark.isEmpty());
}

void AnalysisPanel::retranslate()
{
    m_table->setAccessibleName(tr("Next moves"));
    m_bar->setToolTip(
        tr("How the game is likely to end with the best move. In the table, a draw counts as half a win."));
}

void AnalysisPanel::showVerdicts()
{
    const std::vector<MoveRow>& rows = m_table->rows();
    const OfferedLine* pointedAt = m_table->previewed();
    const auto row =
        pointedAt ? std::ranges::find(rows, pointedAt->moves.front(), &MoveRow::move) : rows.end();
    QStringList texts;
    for (const Verdict& verdict : m_verdicts) {
        const std::optional<Finding> finding = row == rows.end() ? std::nullopt : row->by(verdict.source);
        if (m_isPlain)
            texts << verdict.text;
        else if (!finding)
            texts << (verdict.text + "   " + StudyWording::line(verdict.line)).trimmed();
        else
            texts << FindingWording::source(finding->engine) + ": " + FindingWording::value(*finding) +
                         "   " + StudyWording::line(finding->line);
    }
    // A proven move has one line for both sources.
    texts.removeDuplicates();
    if (texts.isEmpty())
        texts << (rows.empty() ? tr("Press Analyse to see the best moves.") : tr("Click a move to play it."));
    m_verdictLabels[0]->setText(texts[0]);
    m_verdictLabels[1]->setText(texts.value(1));
    m_verdictLabels[1]->setVisible(m_verdicts.size() > 1);
}

} // namespace wuzi
