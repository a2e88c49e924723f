#include "ui/analyse/sets/puzzle_form_panel.h"

#include "core/puzzles/exercise_wording.h"
#include "core/puzzles/problems.h"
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

    connect(m_task, &QComboBox::currentIndexChanged, this, &PuzzleFormPanel::readFields);
    connect(m_answer, &QLineEdit::textChanged, this, &PuzzleFormPanel::readFields);
    connect(m_comment, &QPlainTextEdit::textChanged, this, &PuzzleFormPanel::readFields);
    connect(m_find, &QPushButton::clicked, this, &PuzzleFormPanel::findAnswer);
}

void PuzzleFormPanel::setForm(const PuzzleForm& form)
{
    m_finding.cancel();
    for (QWidget* field : QWidgetList{m_task, m_answer, m_find})
        field->setEnabled(form.statesTask());
    m_form = form;
    m_position = Puzzle::fromRecord(form.origin).position;
    m_answerFault.clear();
    const std::array blockers{QSignalBlocker(m_task), QSignalBlocker(m_answer), QSignalBlocker(m_comment)};
    std::vector goals{Goal::Win, Goal::WinByFours, Goal::WinByThreats, Goal::Defend, Goal::AsWritten};
    if (std::ranges::count(goals, form.goal) == 0)
        goals.push_back(form.goal);
    m_task->clear();
    for (const Goal goal : goals) {
        QString task = ExerciseWording::task({.position = m_position, .goal = goal});
        if (goal == Goal::AsWritten || goal == Goal::Unstated)
            task = goal == Goal::AsWritten ? tr("As my comment says") : tr("Wuzi works out the task");
        m_task->addItem(task, static_cast<int>(goal));
    }
    m_task->setCurrentIndex(m_task->findData(static_cast<int>(form.goal)));
    m_answer->setText(StudyWording::line(form.answer));
    m_comment->setPlainText(form.comment);
    showDiagram();
}

QString PuzzleFormPanel::objection() const
{
    if (m_position.board().stoneCount() == 0)
        return tr("To add a puzzle, first put its position on the board.");
    if (m_position.outcome().isOver())
        return tr("The game is over in this position. Step back to where the puzzle begins.");
    if (m_answerFault.isEmpty() && m_form.goal == Goal::AsWritten && m_form.answer.empty())
        return tr("A task in your own words needs your answer.");
    return m_answerFault;
}

void PuzzleFormPanel::readFields()
{
    m_form.goal = static_cast<Goal>(m_task->currentData().toInt());
    m_form.comment = m_comment->toPlainText().trimmed();
    const TypedMoves typed = readMoves(m_answer->text());
    m_answerFault = typed.unread.isEmpty() ? QString() : Wording::notAPoint(typed.unread);
    m_form.answer.clear();
    Position position = m_position;
    for (const Move move : typed.moves) {
        if (const auto refusal = position.check(move)) {
            m_answerFault = Wording::refusal(*refusal, move, position);
            break;
        }
        m_form.answer.push_back(move);
        position.play(move);
    }
    showDiagram();
    emit edited();
}

void PuzzleFormPanel::showDiagram()
{
    Diagram diagram = Diagram::ofLine(m_position, m_form.answer);
    diagram.marks = RecordMarks::ownMarks(m_form.toRecord(), NodeId::Root);
    diagram.marks.removeIf([&](const BoardMark& mark) { return diagram.numbers.contains(mark.point); });
    m_diagram->setSheet(diagramSheet(diagram, {}, {}));
}

void PuzzleFormPanel::findAnswer()
{
    m_answer->setFocus();
    m_find->setEnabled(false);
    const Puzzle puzzle{.position = m_position, .goal = m_form.goal, .authored = Authored()};
    m_finding.start([puzzle](const std::stop_token& stop) { return Problem::of(puzzle, stop).answer; },
                    [this](const std::vector<Move>& answer) {
                        m_find->setEnabled(true);
                        if (!answer.empty())
                            m_answer->setText(StudyWording::line(answer));
                    });
}

} // namespace wuzi
