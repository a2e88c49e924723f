#include "ui/analyse/review/review_panel.h"

#include "core/course/course.h"
#include "core/study/reason_wording.h"
#include "core/study/shape_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/analyse/review/review_graph.h"
#include "ui/kit/buttons.h"
#include "ui/kit/card.h"
#include "ui/kit/widget_style.h"
#include "ui/place/line_show.h"
#include "ui/place/shell.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace wuzi {

ReviewPanel::ReviewPanel(const Shell& shell, const LineShow& show, QWidget* parent)
    : QScrollArea(parent),
      m_show(show),
      m_column(scrollingColumn(*this)),
      m_graph(new ReviewGraph(this)),
      m_bothSides(new QCheckBox(this))
{
    connect(m_graph, &ReviewGraph::valueChanged, this, &ReviewPanel::movesChosen);
    connect(m_bothSides, &QCheckBox::toggled, this, &ReviewPanel::sidesChanged);
    m_bothSides->setFocusPolicy(Qt::TabFocus);
    m_column->setContentsMargins(0, 8, 0, 0);
    makeAnswerCard();
    m_column->addWidget(m_graph);

    // Above the sentence, so that they stay under the pointer as its length changes.
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(actionButton(shell.action(Command::NextMistake), this));
    buttons->addWidget(actionButton(shell.action(Command::DeeperReview), this));
    m_column->addLayout(buttons);
    makeVerdictCard(shell);
    for (const auto& [button, command] :
         {std::pair{m_showMe, Command::ShowMe}, {m_tryAgain, Command::TryAgain}}) {
        button->setVisible(button->isEnabled());
        connect(shell.action(command), &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    m_backToGame = actionButton(shell.action(Command::GoToPlay), this);
    m_column->addWidget(m_backToGame);
    m_column->addWidget(m_bothSides);
    m_column->addStretch(1);
    retranslate();
}

void ReviewPanel::makeAnswerCard()
{
    auto* card = new Card(this);
    m_headline = plainLabel(card, TextSize::Heading);
    m_headline->setObjectName("reviewHeadline");
    auto* sides = new QGridLayout;
    sides->setVerticalSpacing(0);
    for (const int side : {0, 1}) {
        m_accuracies[side] = plainLabel(card);
        m_players[side] = quietLabel(card);
        m_players[side]->setMinimumWidth(1);
        sides->addWidget(m_accuracies[side], 0, side);
        sides->addWidget(m_players[side], 1, side, Qt::AlignTop);
        sides->setColumnStretch(side, 1);
    }
    card->column().addWidget(m_headline);
    card->column().addLayout(sides);
    m_credit = quietLabel(card);
    m_credit->setObjectName("reviewCredit");
    card->column().addWidget(m_credit);
    m_column->addWidget(card);
}

void ReviewPanel::makeVerdictCard(const Shell& shell)
{
    m_verdictCard = new Card(this);
    m_heading = plainLabel(m_verdictCard, TextSize::Heading);
    m_sentence = plainLabel(m_verdictCard);
    m_sentence->setObjectName("explanation");
    m_showMe = actionButton(shell.action(Command::ShowMe), m_verdictCard);
    setButtonKind(m_showMe, ButtonKind::Main);
    m_tryAgain = actionButton(shell.action(Command::TryAgain), m_verdictCard);
    m_better = sideButton(m_verdictCard);
    m_lesson = sideButton(m_verdictCard);
    m_lesson->setObjectName("lessonLink");
    connect(m_better, &QPushButton::clicked, this, &ReviewPanel::betterLineWanted);
    connect(m_lesson, &QPushButton::clicked, this, [this] { emit lessonWanted(m_lessonIndex); });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_showMe);
    buttons->addWidget(m_tryAgain);
    m_verdictCard->column().addWidget(m_heading);
    m_verdictCard->column().addWidget(m_sentence);
    m_verdictCard->column().addLayout(buttons);
    for (QPushButton* link : {m_better, m_lesson}) {
        setButtonKind(link, ButtonKind::Quiet);
        m_verdictCard->column().addWidget(link);
    }
    m_column->addWidget(m_verdictCard);
}

void ReviewPanel::showReview(const Review& review, const View& view)
{
    const QSignalBlocker quiet(m_graph);
    m_graph->setReview(review);
    m_graph->setValue(view.movesMade);
    showAnswer(review, view);
    m_backToGame->setVisible(view.isInPlay);
    m_bothSides->setVisible(view.viewer != Stone::None);

    const ReviewedMove* shown =
        view.isOnLine && view.movesMade > 0 ? &review.moves[view.movesMade - 1] : nullptr;
    if (shown && shown->assessment) {
        showMove(review, view.movesMade - 1, view.viewer);
    } else {
        m_verdictCard->setTone(Card::Tone::Plain);
        m_heading->setText(view.isOnLine ? tr("The start") : tr("A variation"));
        m_sentence->setText(tr("Step through the game, or choose a move on the graph."));
        if (shown) {
            m_heading->setText(tr("Move %1").arg(view.movesMade));
            m_sentence->setText(tr("Not reviewed yet."));
        }
        m_better->hide();
        m_lesson->hide();
    }
    m_graph->setAccessibleDescription(spokenText());
}

void ReviewPanel::showAnswer(const Review& review, const View& view)
{
    m_headline->setText(
        review.isComplete()
            ? StudyWording::headline(review, view.viewer)
            : tr("Reviewed %1 of %2 moves.").arg(review.reviewedCount()).arg(review.moves.size()));
    m_credit->setText(StudyWording::credit(review));
    m_credit->setVisible(!review.engine().isEmpty());
    const Stone first = view.viewer == Stone::White ? Stone::White : Stone::Black;
    for (const int side : {0, 1}) {
        const Stone colour = side == 0 ? first : opponent(first);
        const auto mistakes = review.mistakesWithSteps(colour).size();
        const QString count = mistakes == 1 ? tr("1 mistake") : tr("%1 mistakes").arg(mistakes);
        m_accuracies[side]->setText(tr("Accuracy %1").arg(StudyWording::accuracy(review, colour)));
        m_players[side]->setText((colour == Stone::Black ? view.blackName : view.whiteName) + " · " + count);
        // Half a review gives no figure that holds.
        m_accuracies[side]->setVisible(review.isComplete());
        m_players[side]->setVisible(review.isComplete());
    }
}

void ReviewPanel::showMove(const Review& review, int index, Stone viewer)
{
    const ReviewedMove& reviewed = review.moves[index];
    const Verdict verdict = reviewed.verdict();
    const bool isBlamed = isError(verdict);
    const bool isPraised = review.praiseAt(index) != Praise::None;
    const Card::Tone calm = isPraised ? Card::Tone::Good : Card::Tone::Plain;
    // The opponent's error is no danger to the viewer.
    m_verdictCard->setTone((isBlamed && viewer != opponent(reviewed.mover())) || reviewed.worstStep(viewer)
                               ? Card::Tone::Bad
                               : calm);
    m_heading->setText(((isPraised ? "✓" : StudyWording::symbol(reviewed.verdictWithSteps())) + u' ' +
                        ReasonWording::heading(review, index))
                           .trimmed());

    QString sentence = m_show.isOn() ? m_show.caption() : StudyWording::explanation(reviewed, viewer);
    if (sentence.isEmpty())
        sentence = StudyWording::sentences(
            ShapeWording::move(reviewed.before, reviewed.move),
            tr("%1’s win chance is %2.")
                .arg(Wording::colour(reviewed.mover()), StudyWording::percent(reviewed.chanceAfter())));
    m_sentence->setText(sentence);

    const std::optional<Reason> reason = isBlamed ? std::optional(reasonForBlame(reviewed)) : std::nullopt;
    m_better->setVisible(reason && !reason->isAboutBetterMove());
    const bool isOwn = viewer != opponent(reviewed.mover());
    const auto lesson =
        isOwn && reason && reason->lesson ? Course::get().lessonOn(*reason->lesson) : std::nullopt;
    m_lesson->setVisible(lesson.has_value());
    if (lesson) {
        m_lessonIndex = *lesson;
        m_lesson->setText(tr("Lesson: %1").arg(Course::get().lessons[*lesson].title.text()));
    }
}

void ReviewPanel::retranslate()
{
    m_graph->setAccessibleName(tr("Win chance by move"));
    m_bothSides->setText(tr("Stop at my opponent’s mistakes too"));
    m_better->setText(tr("Show what was better"));
    setButtonText(m_backToGame, tr("Back to the game"));
}

bool ReviewPanel::includesOpponent() const
{
    return m_bothSides->isChecked();
}

QString ReviewPanel::spokenText() const
{
    return m_heading->text() + u'\n' + m_sentence->text();
}

} // namespace wuzi
