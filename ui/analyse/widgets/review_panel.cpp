#include "ui/analyse/widgets/review_panel.h"

#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/analyse/widgets/review_graph.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QPushButton>

namespace wuzi {

ReviewPanel::ReviewPanel(const QList<QAction*>& commands, QWidget* parent)
    : QScrollArea(parent),
      m_graph(new ReviewGraph(this)),
      m_summary(plainLabel(this)),
      m_verdictCard(new Card(this)),
      m_heading(plainLabel(this)),
      m_sentence(plainLabel(this)),
      m_lines(new LineList(this))
{
    setTextSize(m_heading, TextSize::Heading);
    m_sentence->setObjectName("explanation");
    connect(m_graph, &ReviewGraph::valueChanged, this, &ReviewPanel::movesChosen);

    QBoxLayout* layout = scrollingColumn(*this);
    layout->setContentsMargins(0, 8, 0, 0);
    auto* buttons = new QHBoxLayout;
    layout->addWidget(m_graph);
    layout->addWidget(m_summary);
    // Above the sentence, so that they stay under the pointer as its length changes.
    layout->addLayout(buttons);
    for (QAction* command : commands)
        buttons->addWidget(actionButton(command, this));
    m_verdictCard->column().addWidget(m_heading);
    m_verdictCard->column().addWidget(m_sentence);
    layout->addWidget(m_verdictCard);
    layout->addWidget(m_lines);
    layout->addStretch(1);
    retranslate();
}

void ReviewPanel::showReview(const Review& review, const GameTree& tree, int movesMade, bool isOnLine)
{
    const QSignalBlocker quiet(m_graph);
    m_graph->setReview(review);
    m_graph->setValue(movesMade);
    m_summary->setText(
        review.isComplete()
            ? StudyWording::summary(review)
            : tr("Reviewed %1 of %2 moves.").arg(review.reviewedCount()).arg(review.moves.size()));
    const ReviewedMove* shown = isOnLine && movesMade > 0 ? &review.moves[movesMade - 1] : nullptr;
    m_verdictCard->setTone(shown && shown->findings && isError(shown->verdict()) ? Card::Tone::Bad
                                                                                 : Card::Tone::Plain);
    if (shown) {
        showMove(*shown, movesMade, tree);
    } else {
        m_heading->setText(isOnLine ? tr("The start") : tr("A variation"));
        m_sentence->setText(tr("Page Up and Page Down, or a click on the graph, go to a move of the game."));
        m_lines->setLines({});
    }
    m_lines->setVisible(m_lines->count() > 0);
    m_graph->setAccessibleDescription(spokenText());
}

void ReviewPanel::showMove(const ReviewedMove& reviewed, int number, const GameTree& tree)
{
    const QString move =
        QString("%1. %2").arg(number).arg(Wording::moveMade(reviewed.mover(), reviewed.move));
    std::vector<OfferedLine> offered;
    if (!reviewed.findings) {
        m_heading->setText(move);
        m_sentence->setText(tr("Not reviewed yet."));
        m_lines->setLines(offered);
        return;
    }
    const auto& [best, reply] = *reviewed.findings;
    const Verdict verdict = reviewed.verdict();
    const QString explanation = StudyWording::explanation(reviewed);
    m_heading->setText(move + StudyWording::symbol(verdict) + " · " + StudyWording::verdict(verdict));
    m_sentence->setText(!explanation.isEmpty() ? explanation
                                               : tr("%1’s win chance is %2.")
                                                     .arg(Wording::colour(reviewed.mover()),
                                                          StudyWording::percent(reviewed.chanceAfter())));
    const auto offer = [&](const QString& text, NodeId from, const Prospect& prospect) {
        if (!prospect.line.empty())
            offered.push_back({text.arg(StudyWording::line(prospect.line)), from, prospect.line,
                               prospect.score.isProven()});
    };
    if (verdict != Verdict::Best)
        offer(isError(verdict) ? tr("Better: %1") : tr("Best: %1"), tree.parent(reviewed.node), best);
    offer(isError(verdict) && !reply.score.isLoss() ? tr("Refutation: %1") : tr("Then: %1"), reviewed.node,
          reply);
    m_lines->setLines(offered);
}

void ReviewPanel::retranslate()
{
    m_graph->setAccessibleName(tr("Win chance by move"));
    m_lines->setAccessibleName(tr("Lines"));
}

QString ReviewPanel::spokenText() const
{
    return StudyWording::sentences(StudyWording::tr("%1.").arg(m_heading->text()), m_sentence->text());
}

} // namespace wuzi
