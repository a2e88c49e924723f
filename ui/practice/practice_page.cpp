#include "ui/practice/practice_page.h"

#include "core/practice/exercise_wording.h"
#include "core/study/threats.h"
#include "core/text/wording.h"
#include "ui/kit/widget_style.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QScrollArea>

namespace wuzi {
namespace {

BoardMarks hintMarks(const Exercise& exercise)
{
    const Clue& clue = exercise.clue();
    const Puzzle& puzzle = exercise.remaining();
    BoardMarks marks;
    if (!clue.move || clue.move->isPass() || exercise.hint() < Exercise::Hint::Stones)
        return marks;
    const auto ring = [&](Point point) {
        marks << BoardMark{.point = point,
                           .shape = BoardMark::Shape::Circle,
                           .isAccented = true,
                           .description = PracticePage::tr("hint")};
    };
    if (exercise.hint() == Exercise::Hint::Move)
        ring(clue.move->point());
    else if (!showsThreat(puzzle, clue))
        std::ranges::for_each(stonesBehind(puzzle.position, *clue.move), ring);
    else
        marks = BoardMark::ghosts(clue.threat.line, opponent(puzzle.position.toMove()));
    return marks;
}

} // namespace

PracticePage::PracticePage(Exercise& exercise, const Shell& shell, QWidget* parent)
    : BoardPage(parent),
      m_exercise(exercise),
      m_board(new BoardWidget(this)),
      m_title(plainLabel(this, TextSize::Heading)),
      m_choices(new QComboBox(this)),
      m_text(plainLabel(this)),
      m_task(plainLabel(this, TextSize::Heading)),
      m_feedbackCard(new Card(this)),
      m_verdict(new IconLabel(Icon::None, this)),
      m_feedback(plainLabel(this)),
      m_footer(quietLabel(this))
{
    m_task->setObjectName("task");
    m_feedback->setObjectName("feedback");
    layOut(shell);
    listenToBoard();
    connect(m_choices, &QComboBox::activated, this, &PracticePage::choiceMade);
    connect(&exercise, &Exercise::changed, this, &PracticePage::showExercise);
}

void PracticePage::layOut(const Shell& shell)
{
    setBoard(m_board);
    m_choices->setFocusPolicy(Qt::TabFocus);
    m_choices->setMaxVisibleItems(20);
    m_choices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* taskCard = new Card(this);
    taskCard->column().addWidget(m_text);
    taskCard->column().addWidget(m_task);
    auto* feedback = new QHBoxLayout;
    feedback->addWidget(m_verdict);
    feedback->addWidget(m_feedback, 1);
    m_feedbackCard->column().addLayout(feedback);
    auto* words = new QScrollArea(this);
    QBoxLayout* wordsLayout = scrollingColumn(*words);
    wordsLayout->addWidget(taskCard);
    wordsLayout->addWidget(m_feedbackCard);

    const auto makeButton = [&](Command command, Icon icon) {
        QPushButton* button = actionButton(shell.action(command), this);
        setButtonIcon(button, icon);
        connect(button, &QPushButton::released, m_board, qOverload<>(&QWidget::setFocus));
        return button;
    };
    // Right under the words that call for them.
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(Command::Hint, Icon::Bulb));
    buttons->addWidget(makeButton(Command::Undo, Icon::Undo));
    m_next = makeButton(Command::NextMove, Icon::Next);
    buttons->addWidget(m_next);
    wordsLayout->addLayout(buttons);
    wordsLayout->addStretch(1);
    for (QWidget* part : QWidgetList{m_title, m_choices, words, m_footer})
        column().addWidget(part, part == words ? 1 : 0);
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
    m_title->setText(caption.title);
    m_choices->setAccessibleName(caption.title);
    if (m_choiceNames != caption.choices) {
        m_choiceNames = caption.choices;
        m_choices->clear();
        m_choices->addItems(caption.choices);
    }
    m_choices->setCurrentIndex(caption.choice);
    m_choices->setVisible(caption.choices.size() > 1);
    m_text->setText(caption.text);
    m_text->setVisible(!caption.text.isEmpty());
    m_footer->setText(caption.footer);
    m_ending = caption.ending;
    showExercise();
}

void PracticePage::showExercise()
{
    using enum Exercise::State;
    const Exercise::State state = m_exercise.state();
    const bool hasTask = m_ending.isEmpty();
    m_feedbackCard->setTone(state == Solved     ? Card::Tone::Good
                            : state == Rejected ? Card::Tone::Bad
                                                : Card::Tone::Plain);
    m_verdict->setIcon(state == Solved ? Icon::Tick : Icon::Cross);
    m_verdict->setForegroundRole(state == Solved ? QPalette::Link : QPalette::BrightText);
    m_verdict->setVisible(state == Solved || state == Rejected);
    setButtonKind(m_next, state == Solved || state == Idle ? ButtonKind::Main : ButtonKind::Plain);
    m_task->setText(hasTask ? ExerciseWording::task(m_exercise.puzzle()) : m_ending);
    showBoard();
    say(hasTask ? ExerciseWording::feedback(m_exercise) : QString());
}

void PracticePage::showBoard()
{
    using enum Exercise::State;
    const Position position = m_exercise.position();
    BoardScene scene{.board = position.board(), .winningLine = position.outcome().line};
    int number = 0;
    for (const Move move : m_exercise.moves()) {
        scene.lastMove = move.isPass() ? std::nullopt : std::optional(move.point());
        ++number;
        if (scene.lastMove)
            scene.moveNumbers[move.point()] = number;
    }
    m_board->setScene(scene);

    const Exercise::State state = m_exercise.state();
    BoardMarks marks = state == YourMove
                           ? BoardMark::forbidden(withTurn(position, Stone::Black)) + hintMarks(m_exercise)
                           : BoardMarks();
    if (const auto& mistake = m_exercise.puzzle().mistake;
        mistake && !mistake->move.isPass() && m_exercise.moves().empty())
        marks.prepend({.point = mistake->move.point(),
                       .text = "?",
                       .isAccented = true,
                       .description = tr("played in the game")});
    if (state == Rejected) {
        marks = BoardMark::ghosts(m_exercise.judgement()->line, position.toMove());
        if (scene.lastMove)
            marks << BoardMark{.point = *scene.lastMove, .text = "?", .isAccented = true};
    }
    m_board->setMarks(this, marks);
    m_board->setAcceptsPoints(state == YourMove || state == Rejected);
    m_board->setGhost(m_exercise.puzzle().position.toMove());
    if (const auto& answer = m_exercise.clue().move;
        m_exercise.hint() == Exercise::Hint::Move && answer && !answer->isPass())
        m_board->setCursorPoint(answer->point());
}

void PracticePage::say(const QString& text)
{
    m_feedback->setText(text);
    m_feedbackCard->setVisible(!text.isEmpty());
    m_board->announce(text.isEmpty() ? (m_text->text() + u' ' + m_task->text()).trimmed() : text);
}

} // namespace wuzi
