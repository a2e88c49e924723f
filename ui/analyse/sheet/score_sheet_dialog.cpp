#include "ui/analyse/sheet/score_sheet_dialog.h"

#include "core/game/game_info.h"
#include "core/game/opening_wording.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"
#include "ui/board/board_widget.h"
#include "ui/board/record_marks.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"
#include "ui/place/widgets/game_details_form.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>

namespace wuzi {

ScoreSheetDialog::ScoreSheetDialog(const GameRecord& record, NodeId end, const ScoreSheet& sheet,
                                   int selectedMove, const BoardWidget& look, QWidget* parent)
    : QDialog(parent),
      m_record(record),
      m_end(end),
      m_firstText(sheet.text()),
      m_details(new GameDetailsForm(record, false, this)),
      m_protocol(new QComboBox(this)),
      m_text(new QPlainTextEdit(m_firstText, this)),
      m_status(plainLabel(this)),
      m_board(new BoardWidget(this))
{
    setWindowTitle(tr("Score sheet"));
    m_protocol->addItem(tr("Not stated"));
    for (const Protocol each : allProtocols)
        m_protocol->addItem(OpeningWording::name({each}));
    if (const std::optional<OpeningChoice> stated = GameInfo::statedOpeningOf(record))
        m_firstProtocol = static_cast<int>(stated->protocol) + 1;
    m_protocol->setCurrentIndex(m_firstProtocol);
    BoardStyle style = look.boardStyle();
    style.showsMoveNumbers = true;
    m_board->setBoardStyle(style);
    m_board->setFocusPolicy(Qt::NoFocus);
    m_text->setTabChangesFocus(true);
    m_status->setObjectName("sheetStatus");
    layOut();

    m_text->moveCursor(QTextCursor::End);
    follow();
    if (selectedMove > 0 && selectedMove <= std::ssize(m_reading.places)) {
        QTextCursor cursor = m_text->textCursor();
        cursor.setPosition(static_cast<int>(m_reading.places[selectedMove - 1]));
        cursor.movePosition(QTextCursor::EndOfWord, QTextCursor::KeepAnchor);
        m_text->setTextCursor(cursor);
        follow();
    }
    if (sheet.entries.empty())
        m_details->takeFocus();
    else
        m_text->setFocus();
    connect(m_text, &QPlainTextEdit::textChanged, this, &ScoreSheetDialog::follow);
    connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, &ScoreSheetDialog::follow);
    connect(m_protocol, &QComboBox::currentIndexChanged, this, &ScoreSheetDialog::follow);
    connect(m_details, &GameDetailsForm::ruleOrResultChanged, this, &ScoreSheetDialog::follow);
    connect(m_board, &BoardWidget::pointChosen, this, [this](Point point) {
        m_text->insertPlainText((m_text->textCursor().hasSelection() ? "" : " ") + toQString(point));
        m_text->setFocus();
    });
}

void ScoreSheetDialog::layOut()
{
    auto* form = static_cast<QFormLayout*>(m_details->layout());
    form->addRow(tr("Openin&g rule:"), m_protocol);
    auto* title = new QLabel(tr("&Moves:"), this);
    title->setBuddy(m_text);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    m_done = buttons->button(QDialogButtonBox::Ok);
    m_branch = buttons->addButton(tr("Add as a &variation"), QDialogButtonBox::ActionRole);
    m_branch->setToolTip(
        tr("Keeps the line as it was, and branches off at the first move, swap or offer that differs"));
    m_branch->setVisible(m_end != NodeId::Root);
    connect(m_branch, &QPushButton::clicked, this, [this] {
        m_isVariation = true;
        accept();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(new QShortcut(QKeySequence("Ctrl+Return"), this), &QShortcut::activated, m_done,
            &QPushButton::click);

    auto* top = new QHBoxLayout;
    top->addWidget(m_details);
    top->addWidget(m_board, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top, 3);
    column->addWidget(title);
    column->addWidget(m_text, 1);
    column->addWidget(quietLabel(
        this, tr("As in: h8 h9 h6 swap i10 =2 (i7 i6) i6 i9! · “=2” declares two, and brackets hold the "
                 "offers. Black and White are the colours after any swaps. Ctrl+Enter finishes.")));
    column->addWidget(m_status);
    column->addWidget(buttons);
    m_text->setMinimumHeight(3 * fontMetrics().height());
    for (int row = 1; row < form->rowCount(); ++row)
        setTabOrder(form->itemAt(row - 1, QFormLayout::FieldRole)->widget(),
                    form->itemAt(row, QFormLayout::FieldRole)->widget());
    setTabOrder(m_protocol, m_text);
    resize(QSize(44, 36).boundedTo(parentWidget()->size() / fontMetrics().height()) * fontMetrics().height());
}

NodeId ScoreSheetDialog::applyTo(GameRecord& record, NodeId end) const
{
    m_details->applyTo(record);
    if (m_protocol->currentIndex() != m_firstProtocol)
        changeProtocol(record, protocol(), end);
    if (m_text->toPlainText() == m_firstText)
        return end;
    const std::vector<NodeId> nodes =
        m_isVariation ? m_reading.sheet.addTo(record) : m_reading.sheet.applyTo(record, end);
    return movesAtCursor() == 0 ? NodeId::Root : nodes[movesAtCursor() - 1];
}

bool ScoreSheetDialog::hasChanges() const
{
    return m_text->toPlainText() != m_firstText || m_protocol->currentIndex() != m_firstProtocol ||
           m_details->changes(m_record);
}

void ScoreSheetDialog::reject()
{
    if (m_isDiscarded || !hasChanges())
        return QDialog::reject();
    auto* question = new QMessageBox(QMessageBox::NoIcon, windowTitle(),
                                     tr("Throw away what you have typed?"), QMessageBox::NoButton, this);
    QPushButton* goOn = question->addButton(tr("&Go on typing"), QMessageBox::RejectRole);
    question->setDefaultButton(goOn);
    connect(question->addButton(tr("&Throw it away"), QMessageBox::DestructiveRole), &QPushButton::clicked,
            this, [this] {
                m_isDiscarded = true;
                QMetaObject::invokeMethod(
                    this,
                    [this] {
                        reject();
                        // Two windows have closed at once, and a window manager may then give the keys to
                        // neither's parent.
                        parentWidget()->activateWindow();
                    },
                    Qt::QueuedConnection);
            });
    openDialog(question);
}

std::optional<Protocol> ScoreSheetDialog::protocol() const
{
    return m_protocol->currentIndex() > 0 ? std::optional(allProtocols.at(m_protocol->currentIndex() - 1))
                                          : std::nullopt;
}

void ScoreSheetDialog::follow()
{
    GameRecord line = m_record.lineTo(NodeId::Root);
    line.setResult(m_record.result());
    m_details->applyTo(line);
    if (m_protocol->currentIndex() != m_firstProtocol)
        GameInfo::stateProtocol(line, protocol());
    const Protocol chosen = protocol().value_or(Protocol::Free);
    m_reading = ScoreSheet::read(m_text->toPlainText(), line.positionAt(NodeId::Root), chosen);
    if (!fits(chosen, line.variant))
        m_reading.error =
            tr("%1 cannot be played under this rule, or on this board.").arg(OpeningWording::name({chosen}));
    const std::vector<NodeId> nodes = m_reading.sheet.applyTo(line, NodeId::Root);
    const NodeId shown = movesAtCursor() == 0 ? NodeId::Root : nodes[movesAtCursor() - 1];
    m_board->setScene(BoardScene::of(line, shown));
    m_board->setMarks(this, RecordMarks::ownMarks(line, shown));
    const Outcome ending = line.positionAt(line.tree.endOfLine(NodeId::Root)).outcome();
    const bool isGame = m_end == m_record.tree.endOfLine(NodeId::Root);
    m_branch->setEnabled(m_reading.error.isEmpty() && m_text->toPlainText() != m_firstText);
    if (m_reading.error.isEmpty() && isGame && ending.ending == Ending::Five && line.result().isOver() &&
        line.result().winner != ending.winner)
        m_reading.error =
            tr("%1 makes five, but the result says otherwise.").arg(Wording::colour(ending.winner));
    const bool isRight = m_reading.error.isEmpty();
    m_status->setText(isRight ? tr("Moves: %1.").arg(nodes.size()) : "⚠ " + m_reading.error);
    m_text->setAccessibleDescription(m_status->text());
    // The details of a game that breaks a rule can still be corrected.
    m_done->setEnabled(
        isRight || (m_text->toPlainText() == m_firstText && m_protocol->currentIndex() == m_firstProtocol));
}

std::size_t ScoreSheetDialog::movesAtCursor() const
{
    return std::ranges::upper_bound(m_reading.places, qsizetype{m_text->textCursor().position()}) -
           m_reading.places.begin();
}

} // namespace wuzi
