#include "ui/analyse/sets/puzzle_form_panel.h"

#include "core/puzzles/exercise_wording.h"
#include "core/puzzles/puzzle_judge.h"
#include "core/record/move_text.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/board/record_marks.h"
#include "ui/print/sheet_preview.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace wuzi {

PuzzleFormPanel::PuzzleFormPanel(QWidget* parent)
    : QWidget(parent),
      m_diagram(new SheetPreview(this)),
      m_task(new QComboBox(this)),
      m_answer(new QLineEdit(this)),
      m_find(new QPushButton(tr("&Find it"), this)),
      m_comment(new QPlainTextEdit(this))
{
    m_task->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_answer->setPlaceholderText(tr("Moves of both sides, such as h8 i9 j8"));
    m_find->setAutoDefault(false);
    m_comment->setTabChangesFocus(true);
    m_comment->setFixedHeight(4 * fontMetrics().height());
    auto* answerRow = new QHBoxLayout;
    answerRow->addWidget(m_answer, 1);
    answerRow->addWidget(m_find);
    auto* answerLabel = new QLabel(tr("Ans&wer:"), this);
    answerLabel->setBuddy(m_answer);
    auto* fields = new QFormLayout;
    fields->addRow(tr("&Task:"), m_task);
    fields->addRow(answerLabel, answerRow);
    fields->addRow(tr("&Comment:"), m_comment);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_diagram, 1);
    column->addLayout(fields);
    setFocusProxy(m_task);

    connect(m_task, &QComboBox::currentIndexChanged, this, &PuzzleFormPanel::readTask);
    connect(m_answer, &QLineEdit::textChanged, this, &PuzzleFormPanel::readFields);
    connect(m_comment, &QPlainTextEdit::textChanged, this, &PuzzleFormPanel::readFields);
    connect(m_find, &QPushButton::clicked, this, &PuzzleFormPanel::findAnswer);
}

void PuzzleFormPanel::setForm(const PuzzleForm& form)
{
    m_finding.cancel();
    m_form = form;
    enableFields();
    m_position = Puzzle::fromRecord(form.origin).position;
    const std::array blockers{QSignalBlocker(m_task), QSignalBlocker(m_comment)};
    m_tasks = {{Goal::Win, 0}, {Goal::WinByFours, 0}, {Goal::WinByThreats, 0}};
    for (int stones = 3; stones <= Puzzle::mostStones; ++stones)
        m_tasks.emplace_back(Goal::WinWithin, stones);
    m_tasks.insert(m_tasks.end(), {{Goal::Defend, 0},
                                   {Goal::AsWritten, 0},
                                   {Goal::FindPoints, 0},
                                   {Goal::FindWins, 3},
                                   {Goal::FindWins, 4}});
    if (traitsOf(m_position.variant().rule).restrictsBlack)
        m_tasks.emplace_back(Goal::FindFouls, 0);
    const std::pair chosen(form.goal, form.stones);
    if (std::ranges::count(m_tasks, chosen) == 0)
        m_tasks.push_back(chosen);
    m_task->clear();
    for (const auto& [goal, stones] : m_tasks) {
        QString task = ExerciseWording::task({.position = m_position, .goal = goal, .moves = stones});
        if (goal == Goal::AsWritten || goal == Goal::Unstated)
            task = goal == Goal::AsWritten ? tr("As my comment says") : tr("Wuzi works out the task");
        if (goal == Goal::FindPoints || goal == Goal::Lacking)
            task = goal == Goal::FindPoints ? tr("Show every point that my comment asks for")
                                            : tr("A task that Wuzi cannot judge");
        m_task->addItem(task);
    }
    m_task->setCurrentIndex(static_cast<int>(std::ranges::find(m_tasks, chosen) - m_tasks.begin()));
    showAnswer();
    m_comment->setPlainText(form.comment);
    showDiagram();
}

QString PuzzleFormPanel::objection() const
{
    if (m_position.board().stoneCount() == 0)
        return tr("To add a puzzle, first put its position on the board.");
    if (m_position.outcome().isOver())
        return tr("The game is over in this position. Step back to where the puzzle begins.");
    if (m_answerFault.isEmpty() && ((m_form.goal == Goal::AsWritten && m_form.answer.empty()) ||
                                    (m_form.goal == Goal::FindPoints && m_form.points.empty())))
        return tr("A task in your own words needs your answer.");
    return m_answerFault;
}

/// Wuzi itself knows every foul and every win.
void PuzzleFormPanel::enableFields()
{
    const bool takesAnswer =
        m_form.statesTask() && m_form.goal != Goal::FindFouls && m_form.goal != Goal::FindWins;
    m_task->setEnabled(m_form.statesTask());
    m_answer->setEnabled(takesAnswer);
    m_find->setEnabled(takesAnswer && m_form.goal != Goal::FindPoints && !m_finding.isRunning());
}

/// The one field shows the points or the line, as the task needs.
void PuzzleFormPanel::showAnswer()
{
    const QSignalBlocker blocker(m_answer);
    m_answerFault.clear();
    m_answer->setText(StudyWording::line(m_form.task().asksForEveryPoint() ? m_form.task().authorsAnswer()
                                                                           : m_form.answer));
}

void PuzzleFormPanel::readTask()
{
    const Goal before = m_form.goal;
    std::tie(m_form.goal, m_form.stones) = m_tasks.at(m_task->currentIndex());
    if (traitsOf(before).use == GoalTraits::Use::EveryPoint || m_form.task().asksForEveryPoint()) {
        m_finding.cancel();
        showAnswer();
    }
    readFields();
}

void PuzzleFormPanel::readFields()
{
    m_form.comment = m_comment->toPlainText().trimmed();
    enableFields();
    if (m_answer->isEnabled())
        readAnswer();
    showDiagram();
    emit edited();
}

void PuzzleFormPanel::readAnswer()
{
    const TypedMoves typed = readMoves(m_answer->text());
    m_answerFault = typed.unread.isEmpty() ? QString() : Wording::notAPoint(typed.unread);
    const bool arePoints = m_form.goal == Goal::FindPoints;
    arePoints ? m_form.points.clear() : m_form.answer.clear();
    Position position = m_position;
    for (const Move move : typed.moves) {
        if (const auto refusal = position.check(move);
            refusal && (!arePoints || refusal != Refusal::Forbidden)) {
            m_answerFault = Wording::refusal(*refusal, move, position);
            break;
        }
        if (!arePoints) {
            m_form.answer.push_back(move);
            position.play(move);
        } else if (!move.isPass()) {
            m_form.points.push_back(move.point());
        }
    }
}

void PuzzleFormPanel::showDiagram()
{
    const Puzzle task = m_form.task();
    Diagram diagram =
        Diagram::ofLine(m_position, task.asksForEveryPoint() ? std::vector<Move>() : m_form.answer);
    diagram.marks = RecordMarks::ownMarks(m_form.toRecord(), NodeId::Root);
    diagram.marks.removeIf([&](const BoardMark& mark) { return diagram.numbers.contains(mark.point); });
    for (const Point point : task.goal == Goal::FindPoints ? task.points : std::vector<Point>())
        diagram.marks << BoardMark{.point = point, .shape = BoardMark::Shape::Triangle};
    m_diagram->setSheet(diagramSheet(diagram, {}, {}));
}

void PuzzleFormPanel::findAnswer()
{
    m_answer->setFocus();
    m_find->setEnabled(false);
    Puzzle puzzle = m_form.task();
    puzzle.authored = Authored();
    m_finding.start(
        [puzzle](const std::stop_token& stop) {
            return findSolution(puzzle.goal == Goal::Unstated ? withGoal(puzzle, judgingNodes, stop) : puzzle,
                                stop);
        },
        [this](const std::vector<Move>& answer) {
            enableFields();
            if (!answer.empty())
                m_answer->setText(StudyWording::line(answer));
        });
}

} // namespace wuzi
