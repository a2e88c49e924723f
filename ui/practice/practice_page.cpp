#include "ui/practice/practice_page.h"

#include "core/puzzles/exercise_wording.h"
#include "core/study/reason.h"
#include "core/text/wording.h"
#include "ui/board/stone_sprite.h"
#include "ui/kit/pictures.h"
#include "ui/place/exercise_picture.h"
#include "ui/practice/result_strip.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>

namespace wuzi {

/// The stone of the side to move.
class StoneLabel : public QWidget {
public:
    using QWidget::QWidget;

    void setColour(Stone colour)
    {
        m_colour = colour;
        setVisible(colour != Stone::None);
        update();
    }

    QSize sizeHint() const override { return QSize(2, 2) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawStone(painter, QRectF(rect()).center(), 0.4 * sizeHint().width(), m_colour);
    }

private:
    Stone m_colour = Stone::Black;
};

namespace {

void fillList(QComboBox& box, const QStringList& names, int current)
{
    if (box.count() != names.size()) {
        box.clear();
        box.addItems(names);
    }
    for (int index = 0; index < names.size(); ++index)
        box.setItemText(index, names[index]);
    box.setCurrentIndex(current);
    box.setVisible(names.size() > 1);
}

} // namespace

PracticePage::PracticePage(Exercise& exercise, const Shell& shell, QWidget* parent)
    : BoardPage(parent),
      m_exercise(exercise),
      m_board(new BoardWidget(this)),
      m_show(*m_board),
      m_title(plainLabel(this, TextSize::Heading)),
      m_choices(new QComboBox(this)),
      m_rules(new QComboBox(this)),
      m_text(plainLabel(this)),
      m_mover(new StoneLabel(this)),
      m_task(plainLabel(this, TextSize::Heading)),
      m_feedbackCard(new Card(this)),
      m_verdict(new IconLabel(Icon::None, this)),
      m_feedback(plainLabel(this)),
      m_outcome(quietLabel(this)),
      m_footer(quietLabel(this)),
      m_stars(new StarRow(2.2, this)),
      m_strip(new ResultStrip(this))
{
    m_task->setObjectName("task");
    m_feedback->setObjectName("feedback");
    m_outcome->setObjectName("outcome");
    layOut(shell);
    listenToBoard();
    connect(m_choices, &QComboBox::activated, this, &PracticePage::choiceMade);
    connect(m_rules, &QComboBox::activated, this, &PracticePage::ruleChosen);
    connect(&exercise, &Exercise::changed, this, &PracticePage::followExercise);
    connect(&m_show, &LineShow::changed, this, [this] {
        emit shown();
        showWords();
    });
}

QPushButton* PracticePage::makeButton(const Shell& shell, Command command, Icon icon)
{
    QPushButton* button = actionButton(shell.action(command), this);
    setButtonIcon(button, icon);
    connect(button, &QPushButton::released, m_board, qOverload<>(&QWidget::setFocus));
    return button;
}

void PracticePage::layOut(const Shell& shell)
{
    setBoard(m_board);
    auto* lists = new QHBoxLayout;
    for (QComboBox* box : {m_choices, m_rules}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setMaxVisibleItems(20);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        lists->addWidget(box, box == m_choices ? 3 : 2);
    }

    auto* taskCard = new Card(this);
    auto* task = new QHBoxLayout;
    task->addWidget(m_mover);
    task->addWidget(m_task, 1);
    taskCard->column().addWidget(m_text);
    taskCard->column().addLayout(task);

    auto* feedback = new QHBoxLayout;
    feedback->addWidget(m_verdict);
    feedback->addWidget(m_feedback, 1);
    m_next = makeButton(shell, Command::NextMove, Icon::Next);
    setButtonKind(m_next, ButtonKind::Main);
    m_feedbackCard->column().addWidget(m_stars);
    m_feedbackCard->column().addLayout(feedback);
    m_feedbackCard->column().addWidget(m_outcome);
    m_feedbackCard->column().addWidget(m_next);

    auto* words = new QScrollArea(this);
    QBoxLayout* wordsLayout = scrollingColumn(*words);
    wordsLayout->addWidget(taskCard);
    // The buttons are above the feedback, so that they stay under the pointer as the feedback grows.
    m_hint = makeButton(shell, Command::Hint, Icon::Bulb);
    m_undo = makeButton(shell, Command::Undo, Icon::Undo);
    m_showMe = makeButton(shell, Command::ShowMe, Icon::Lens);
    m_skip = makeButton(shell, Command::NextMove, Icon::Next);
    for (const auto& [left, right] : {std::pair{m_hint, m_undo}, {m_showMe, m_skip}}) {
        auto* row = new QHBoxLayout;
        row->addWidget(left);
        row->addWidget(right);
        wordsLayout->addLayout(row);
    }
    wordsLayout->addWidget(m_feedbackCard);
    wordsLayout->addStretch(1);

    m_daily = makeButton(shell, Command::TodaysPuzzle, Icon::Target);
    setButtonKind(m_daily, ButtonKind::Quiet);
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_daily);
    column().addLayout(top);
    column().addLayout(lists);
    column().addWidget(m_strip);
    column().addWidget(words, 1);
    column().addWidget(m_footer);
}

void PracticePage::listenToBoard()
{
    connect(m_board, &BoardWidget::pointChosen, &m_exercise, [this](Point point) { m_exercise.play(point); });
    connect(m_board, &BoardWidget::passTyped, &m_exercise, [this] { m_exercise.play(Move::pass()); });
    connect(m_board, &BoardWidget::unreadableTyped, this,
            [this](const QString& text) { say(Wording::notAPoint(text)); });
    connect(&m_exercise, &Exercise::moveRefused, this, [this](Refusal refusal, Move move) {
        const Position position = m_exercise.position();
        say(Wording::refusal(refusal, move, position));
        if (refusal == Refusal::Forbidden)
            m_board->setMarks(this, BoardMark::forbidden(position) +
                                        BoardMark::explaining(*position.foulAt(move.point())));
    });
}

void PracticePage::setCaption(const PracticeCaption& caption)
{
    m_caption = caption;
    m_title->setText(caption.title);
    m_choices->setAccessibleName(caption.title);
    m_rules->setAccessibleName(tr("Rule"));
    fillList(*m_choices, caption.choices, caption.choice);
    fillList(*m_rules, caption.rules, caption.rule);
    showSteps();
    m_text->setText(caption.text);
    m_text->setVisible(!caption.text.isEmpty());
    m_footer->setText(caption.footer);
    m_stars->setStars(caption.stars);
    m_strip->setResults(caption.strip, caption.stripPlace);
    m_daily->setVisible(caption.offersTodaysPuzzle);
    showBoard();
    showWords();
}

void PracticePage::showSteps()
{
    const QStringList& texts = m_caption.steps;
    if (m_steps && m_steps->findChildren<QAbstractButton*>().size() != texts.size()) {
        m_steps->hide();
        std::exchange(m_steps, nullptr)->deleteLater();
    }
    if (texts.isEmpty())
        return;
    if (!m_steps) {
        m_steps = new Segments({}, texts, this);
        column().insertWidget(column().indexOf(m_footer) - 1, m_steps);
        setTabOrder(m_choices, m_steps->button(0));
        connect(m_steps, &Segments::chosen, this, &PracticePage::stepChosen);
    }
    for (int index = 0; index < texts.size(); ++index) {
        m_steps->button(index)->setText(texts[index]);
        m_steps->button(index)->setAccessibleName(m_caption.stepNames[index]);
        m_steps->button(index)->setMinimumWidth(index == 0 ? 0 : 1);
    }
    m_steps->setCurrent(m_caption.step);
}

void PracticePage::showMe()
{
    using enum Exercise::State;
    if (m_show.hasMore())
        m_show.step();
    else if (m_caption.demonstration)
        m_show.start(m_caption.demonstration->start, m_caption.demonstration->moves);
    else if (m_exercise.state() == Shown)
        m_show.start(m_exercise.position(), m_exercise.solution(), m_exercise.puzzle().position.toMove());
    else if (m_exercise.state() == Rejected && m_exercise.judgement()->line.size() > 1 && !m_show.isOn())
        m_show.start(m_exercise.position(), m_exercise.judgement()->line,
                     m_exercise.puzzle().position.toMove());
    else
        m_exercise.showSolution();
}

bool PracticePage::canShow() const
{
    using enum Exercise::State;
    const Exercise::State state = m_exercise.state();
    return m_caption.demonstration || state == YourMove || state == Rejected ||
           (state == Shown && m_show.isOn());
}

QString PracticePage::showMeText() const
{
    using enum Exercise::State;
    if (m_show.hasMore())
        return tr("Next stone");
    if (m_caption.demonstration || m_exercise.state() == Shown)
        return m_show.isOn() ? tr("Once more") : QString();
    const bool hasRefutation = m_exercise.state() == Rejected && m_exercise.judgement()->line.size() > 1;
    return hasRefutation && !m_show.isOn() ? tr("Show me why") : tr("Show solution");
}

bool PracticePage::isDone() const
{
    using enum Exercise::State;
    if (m_caption.demonstration)
        return m_show.isOn() && !m_show.hasMore();
    const Exercise::State state = m_exercise.state();
    return state == Solved || state == Idle || (state == Shown && !m_show.hasMore());
}

void PracticePage::followExercise()
{
    m_show.stop();
    showBoard();
    if (m_exercise.state() == Exercise::State::Shown && !m_exercise.puzzle().isAnsweredByPointing())
        m_show.start(m_exercise.position(), m_exercise.solution(), m_exercise.puzzle().position.toMove());
    showWords();
}

void PracticePage::showWords()
{
    using enum Exercise::State;
    const bool hasTask = m_caption.ending.isEmpty() && !m_caption.demonstration;
    const Exercise::State state = hasTask ? m_exercise.state() : Idle;
    const bool isWrong = state == Rejected && m_exercise.judgement()->isWrong();
    const Card::Tone unsolved = isWrong ? Card::Tone::Bad : Card::Tone::Plain;
    m_feedbackCard->setTone(state == Solved || m_caption.stars ? Card::Tone::Good : unsolved);
    m_verdict->setIcon(state == Solved ? Icon::Tick : Icon::Cross);
    m_verdict->setForegroundRole(state == Solved ? QPalette::Link : QPalette::BrightText);
    m_verdict->setVisible(state == Solved || isWrong);
    m_outcome->setText(m_caption.outcome);
    m_outcome->setVisible(!m_caption.outcome.isEmpty() &&
                          (state == Solved || state == Rejected || state == Shown || m_caption.stars ||
                           m_exercise.hintStep() == HintStep::Move));

    m_mover->setColour(hasTask ? m_exercise.puzzle().position.toMove() : Stone::None);
    m_task->setText(hasTask ? ExerciseWording::task(m_exercise.puzzle()) : QString());
    m_task->setVisible(hasTask);
    m_task->parentWidget()->setVisible(m_caption.ending.isEmpty());
    setTextSize(m_feedback, m_caption.ending.isEmpty() ? TextSize::Body : TextSize::Heading);
    m_feedback->setAlignment(m_caption.stars ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter);
    m_board->setAcceptsPoints(!m_show.isOn() && (state == YourMove || state == Rejected));
    showButtons();
    if (m_show.isOn())
        say(m_show.caption());
    else
        say(hasTask ? ExerciseWording::feedback(m_exercise) : m_caption.ending);
}

void PracticePage::showButtons()
{
    const bool isOpen = m_caption.ending.isEmpty();
    for (QPushButton* button : {m_hint, m_undo})
        button->setVisible(isOpen && !m_caption.demonstration);
    m_next->setVisible(isOpen ? isDone() : !m_caption.nextText.isEmpty());
    m_skip->setVisible(isOpen && !isDone());
    m_showMe->setVisible(isOpen && m_exercise.state() != Exercise::State::Solved);
    const bool isWatching = m_caption.demonstration || m_show.hasMore();
    setButtonKind(m_showMe, isWatching && !isDone() ? ButtonKind::Main : ButtonKind::Plain);
}

void PracticePage::showBoard()
{
    if (m_caption.demonstration) {
        m_board->setScene({.board = m_caption.demonstration->start.board()});
        m_board->setMarks(this, {});
        return;
    }
    const Puzzle& puzzle = m_exercise.puzzle();
    const auto [scene, marks] = pictureOf(m_exercise);
    m_board->setScene(scene);
    m_board->setMarks(this, marks);
    m_board->setGhost(puzzle.isAnsweredByPointing() ? Stone::None : puzzle.position.toMove());
    if (const auto& hint = m_exercise.hint();
        m_exercise.hintStep() == HintStep::Move && hint && !hint->move.isPass()) {
        m_board->setCursorPoint(hint->move.point());
        m_board->setFocus();
    }
}

void PracticePage::say(const QString& text)
{
    m_feedback->setText(text);
    m_feedbackCard->setVisible(!text.isEmpty());
    m_board->announce(text.isEmpty() ? (m_text->text() + u' ' + m_task->text()).trimmed() : text);
}

} // namespace wuzi
