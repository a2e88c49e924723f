#include "ui/analyse/review/moments_panel.h"

#include "core/coach/moment_wording.h"
#include "core/study/study_wording.h"
#include "ui/analyse/review/review_graph.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"
#include "ui/place/widgets/move_list.h"

#include <QBoxLayout>

namespace wuzi {

MomentsPanel::MomentsPanel(const Overview& overview, const Shell& shell, GameModel& model, QWidget* parent)
    : QScrollArea(parent),
      m_moments(overview.moments),
      m_offersGames(overview.offersGames),
      m_column(scrollingColumn(*this))
{
    m_column->setContentsMargins(0, spacingStep, 0, 0);
    addHeading(overview);
    QStringList labels;
    for (const Moment& moment : m_moments)
        labels << QString("%1 · %2").arg(labels.size() + 1).arg(MomentWording::label(moment));
    m_steps = new Segments(tr("Moments"), labels, widget());
    connect(m_steps, &Segments::chosen, this, &MomentsPanel::stepChosen);
    m_column->addWidget(m_steps);
    addQuestion(shell);
    m_moves = new MoveList(model, widget());
    m_moves->setAccessibleName(tr("Moves"));
    m_moves->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QHash<NodeId, QString> symbols;
    for (const ReviewedMove& each : overview.review.moves)
        symbols[each.node] = StudyWording::symbol(each.verdictOfStone());
    m_moves->setJudgements(symbols);
    m_column->addWidget(m_moves, 1);
    auto* ways = new QHBoxLayout;
    m_playOn = addButton(*ways, tr("Play on from here"), &MomentsPanel::playOnWanted);
    m_playAgain = addButton(*ways, tr("Play again"), &MomentsPanel::playAgainWanted);
    addButton(*ways, tr("Every move"), &MomentsPanel::everyMoveWanted);
    m_playOn->setVisible(m_offersGames);
    m_playAgain->setVisible(m_offersGames);
    m_column->addLayout(ways);
}

void MomentsPanel::addHeading(const Overview& overview)
{
    auto* card = new Card(widget());
    auto* face = new Picture(3, card);
    face->setPicture(drawingCalled(overview.face));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    const QStringList titles{tr("One moment"), tr("Two moments"), tr("Three moments")};
    words->addWidget(plainLabel(card, TextSize::Heading, titles.value(std::ssize(m_moments) - 1)));
    words->addWidget(quietLabel(card, overview.result));
    auto* top = new QHBoxLayout;
    top->addWidget(face);
    top->addLayout(words, 1);
    m_graph = new ReviewGraph(card);
    m_graph->setFixedHeight(4 * fontMetrics().height());
    m_graph->setAccessibleName(tr("Win chance by move"));
    std::vector<ReviewGraph::Dot> dots;
    for (const Moment& moment : m_moments)
        dots.push_back({moment.index, moment.isPraise()});
    m_graph->setReview(overview.review, dots);
    connect(m_graph, &ReviewGraph::valueChanged, this, &MomentsPanel::movesChosen);
    card->column().addLayout(top);
    card->column().addWidget(m_graph);
    m_column->addWidget(card);
}

void MomentsPanel::addQuestion(const Shell& shell)
{
    m_card = new Card(widget());
    m_heading = plainLabel(m_card, TextSize::Heading);
    m_heading->setObjectName("momentHeading");
    m_text = plainLabel(m_card);
    m_text->setObjectName("momentQuestion");
    m_feedback = plainLabel(m_card);
    m_feedback->setObjectName("momentFeedback");
    // The buttons are above the feedback, so that they stay under the pointer as that grows.
    auto* buttons = new QHBoxLayout;
    m_hint = actionButton(shell.action(Command::Hint), m_card);
    setButtonIcon(m_hint, Icon::Bulb);
    m_show = actionButton(shell.action(Command::ShowMe), m_card);
    m_next = sideButton(m_card);
    connect(m_next, &QPushButton::clicked, this, [this] { emit stepChosen(m_index + 1); });
    for (QPushButton* button : {m_hint, m_show, m_next})
        buttons->addWidget(button);
    m_lesson = addButton(*buttons, {}, &MomentsPanel::lessonWanted);
    setButtonIcon(m_lesson, Icon::Cap);
    m_card->column().addWidget(m_heading);
    m_card->column().addWidget(m_text);
    m_card->column().addLayout(buttons);
    m_card->column().addWidget(m_feedback);
    m_column->addWidget(m_card);
}

QPushButton* MomentsPanel::addButton(QBoxLayout& row, const QString& text, void (MomentsPanel::*signal)())
{
    QPushButton* button = sideButton(widget());
    button->setText(text);
    row.addWidget(button);
    connect(button, &QPushButton::clicked, this, signal);
    return button;
}

void MomentsPanel::showStep(const Step& step)
{
    m_index = step.index;
    const bool isLastWord = step.index == std::ssize(m_moments);
    m_steps->setCurrent(step.index);
    const QSignalBlocker quiet(m_graph);
    m_graph->setValue(isLastWord ? m_graph->maximum() : m_moments[step.index].index);
    // The next moves of the game would give the answer away.
    m_moves->setHidesLaterMoves(!step.isDone);
    m_card->setTone(step.tone);
    m_heading->setText(step.heading);
    m_text->setText(step.text);
    m_feedback->setText(step.feedback);
    m_feedback->setVisible(!step.feedback.isEmpty());
    for (QPushButton* button : {m_hint, m_show, m_next})
        button->setVisible(!isLastWord);
    m_next->setText(step.isDone ? tr("Next", "moment") : tr("Skip"));
    setButtonKind(m_next, step.isDone ? ButtonKind::Main : ButtonKind::Plain);
    m_lesson->setText(step.lesson);
    m_lesson->setVisible(!step.lesson.isEmpty());
    setButtonKind(m_lesson, m_offersGames ? ButtonKind::Plain : ButtonKind::Main);
    m_playOn->setEnabled(m_moments[isLastWord ? 0 : step.index].kind != Moment::Kind::TheirWin);
    setButtonKind(m_playAgain, isLastWord ? ButtonKind::Main : ButtonKind::Plain);
}

} // namespace wuzi
