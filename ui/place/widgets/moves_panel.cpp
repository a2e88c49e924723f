#include "ui/place/widgets/moves_panel.h"

#include "core/game/game_info.h"
#include "core/game/game_setup.h"
#include "core/game/game_summary.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"
#include "ui/place/widgets/move_list.h"
#include "ui/place/widgets/variation_tree.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace wuzi {

MovesPanel::MovesPanel(GameModel& model, QWidget* parent)
    : QWidget(parent),
      m_model(model),
      m_topRow(new QHBoxLayout),
      m_details(quietLabel(this)),
      m_list(new MoveList(model, this)),
      m_tree(new VariationTree(model, this)),
      m_fault(plainLabel(this)),
      m_comment(new QPlainTextEdit(this))
{
    m_details->setObjectName("details");
    m_details->setMinimumWidth(1);
    m_comment->setTabChangesFocus(true);
    // They take what room the column has, and never ask for more.
    for (QWidget* view : QWidgetList{m_list, m_tree, m_comment})
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* views = new QHBoxLayout;
    views->setSpacing(spacingStep / 2);
    views->addWidget(m_list, 2);
    views->addWidget(m_tree, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    m_topRow->addWidget(m_details, 1);
    layout->addLayout(m_topRow);
    layout->setSpacing(spacingStep / 2);
    layout->addLayout(views, 5);
    // It keeps the top row in its place while the list is hidden.
    layout->addStretch(0);
    layout->addWidget(m_fault);
    layout->addWidget(m_comment, 2);

    connect(&model, &GameModel::recordChanged, this, &MovesPanel::showDetails);
    connect(&model, &GameModel::changed, this, &MovesPanel::showNode);
    connect(m_comment, &QPlainTextEdit::textChanged, this, [this] {
        m_shownComment = m_comment->toPlainText();
        emit commentEdited(m_shownComment);
    });
    setStudying(false);
    retranslate();
}

void MovesPanel::setStudying(bool isStudying)
{
    m_tree->setVisible(isStudying);
    m_comment->setVisible(isStudying);
    // Beside the tree, one move to a row is enough.
    const int width = fontMetrics().horizontalAdvance("00.  m00?") + 7 * fontMetrics().height() / 2;
    m_list->setMinimumWidth(isStudying ? width : 0);
    m_list->setMaximumWidth(isStudying ? width : QWIDGETSIZE_MAX);
}

void MovesPanel::setListVisible(bool isVisible)
{
    m_list->setVisible(isVisible);
}

void MovesPanel::addButton(QWidget* button)
{
    m_topRow->addWidget(button);
}

void MovesPanel::focusComment()
{
    m_comment->setFocus();
    m_comment->moveCursor(QTextCursor::End);
}

void MovesPanel::retranslate()
{
    m_list->setAccessibleName(tr("Moves"));
    m_tree->setAccessibleName(tr("Variations"));
    m_tree->setAccessibleDescription(tr("Up and Down follow the line. Left and Right change the variation."));
    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setPlaceholderText(tr("Comment"));
    m_list->rebuild();
    showDetails();
    showNode();
}

void MovesPanel::showDetails()
{
    constexpr qsizetype maxLength = 40;
    const GameRecord& record = m_model.record();
    QStringList details{GameSummary::variantOf(record)};
    if (const TimeControl clock = GameInfo::of(record).plan.setup.clock; !clock.isNone())
        details << Wording::timeControl(clock);
    if (m_model.mode() == GameModel::Mode::Game)
        return m_details->setText(details.join(" · "));
    for (const char* name : {"GN", "EV", "DT"}) {
        const QString text = printable(record.tree.value(NodeId::Root, name).left(maxLength + 1));
        details << (text.size() > maxLength ? text.chopped(1) + u'…' : text.trimmed());
    }
    details << Wording::result(record.result());
    details.removeAll(QString());
    m_details->setText(details.join(" · "));
}

void MovesPanel::showNode()
{
    m_fault->setText(m_list->currentFault());
    m_fault->setVisible(!m_fault->text().isEmpty());

    const QString comment = m_model.record().tree.value(m_model.currentNode(), "C");
    if (m_shownNode == m_model.currentNode() && m_shownComment == comment)
        return;
    m_shownNode = m_model.currentNode();
    m_shownComment = comment;
    // Laying out more would stall the window. The record keeps all of it.
    constexpr qsizetype maxShownLength = 50'000;
    const QSignalBlocker quiet(m_comment);
    m_comment->setReadOnly(comment.size() > maxShownLength);
    m_comment->setPlainText(m_comment->isReadOnly() ? comment.left(maxShownLength) + u'…' : comment);
}

} // namespace wuzi
