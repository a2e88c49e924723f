#include "ui/place/widgets/move_list.h"

#include "core/game/opening_wording.h"
#include "core/record/move_marks.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace wuzi {
namespace {

QIcon listStone(Stone colour)
{
    constexpr int side = 48;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::light().betweenSides, 3));
    painter.setBrush(colour == Stone::Black ? Theme::light().blackSide : Theme::light().whiteSide);
    painter.drawEllipse(picture.rect().adjusted(7, 7, -7, -7));
    painter.end();
    QIcon icon(picture);
    // A selected row would otherwise tint its stone.
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

QString faultOf(Position position, Stone mover, Move move)
{
    position.waiveFoul();
    position.setToMove(mover);
    const auto refusal = position.check(move);
    return refusal ? Wording::refusal(*refusal, move, position) : QString();
}

/// Its mark or, failing that, a sign that it has a comment.
QString annotationOf(const GameTree& tree, NodeId node)
{
    const QString mark = markOf(tree, node);
    return mark.isEmpty() && !tree.value(node, "C").isEmpty() ? " *" : mark;
}

/// As a score sheet has them.
QString signsOf(const OpeningNotes& notes)
{
    QString signs = notes.declared > 0 ? QString(" =%1").arg(notes.declared) : QString();
    if (notes.choice == OpeningAct::Kind::Swap)
        signs += " ⇄";
    QStringList offers;
    for (const Point offer : notes.offers)
        offers << toQString(offer);
    return offers.isEmpty() ? signs : signs + " (" + offers.join(u' ') + u')';
}

/// Half the list's width where two moves fit in a row.
class MoveCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        const auto* list = static_cast<const QListWidget*>(parent());
        const int line = option.fontMetrics.height();
        const int room =
            list->width() - 4 * list->frameWidth() - list->style()->pixelMetric(QStyle::PM_ScrollBarExtent);
        return {room >= 12 * line ? room / 2 : room, line * 8 / 5};
    }
};

} // namespace

MoveList::MoveList(GameModel& model, QWidget* parent)
    : QuietList(parent),
      m_game(model),
      m_blackStone(listStone(Stone::Black)),
      m_whiteStone(listStone(Stone::White))
{
    // Two moves to a row when it has the column to itself, and one beside the tree.
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setItemDelegate(new MoveCell(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    connect(&model, &GameModel::recordChanged, this, [this] { m_end = NodeId::None; });
    connect(&model, &GameModel::changed, this, &MoveList::followModel);
    // Not the current row, which merely gaining the focus would set.
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QModelIndexList chosen = selectedIndexes(); !chosen.isEmpty())
            m_game.goTo(m_nodes[chosen.first().row()]);
    });
}

void MoveList::rebuild()
{
    const QSignalBlocker quiet(this);
    const GameRecord& record = m_game.record();
    m_end = m_game.lastNode();
    m_nodes.clear();
    const std::vector<NotedMove> line = notedMovesTo(record, m_end);
    Position position(record.variant);
    for (const NodeId node : record.tree.pathTo(m_end)) {
        if (const auto move = record.tree.move(node)) {
            const auto row = static_cast<int>(m_nodes.size());
            m_nodes.push_back(node);
            // Rows are used again, so that the list keeps its place.
            QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
            const Stone mover = record.tree.mover(node);
            const QString fault = faultOf(position, mover, *move);
            QFont style;
            style.setStrikeOut(!fault.isEmpty());
            style.setBold(record.tree.hasFlag(node, NodeFlag::Marked));
            entry->setText(QString("%1.  %2%3%4")
                               .arg(row + 1)
                               .arg(move->isPass() ? tr("pass") : toQString(*move), annotationAt(node),
                                    signsOf(line[row].notes)));
            entry->setIcon(mover == Stone::Black ? m_blackStone : m_whiteStone);
            entry->setFont(style);
            const QString remark = fault.isEmpty() ? OpeningWording::notes(line[row].notes) : fault;
            entry->setToolTip(remark);
            entry->setData(Qt::UserRole, fault);
            entry->setData(Qt::AccessibleTextRole,
                           QString("%1. %2 %3").arg(row + 1).arg(Wording::moveMade(mover, *move), remark));
        }
        record.applyNode(node, position);
    }
    while (count() > std::ssize(m_nodes))
        delete takeItem(count() - 1);
    selectCurrentMove();
}

void MoveList::setJudgements(const QHash<NodeId, QString>& symbols)
{
    m_judgements = symbols;
    rebuild();
}

void MoveList::setHidesLaterMoves(bool hides)
{
    if (std::exchange(m_hidesLaterMoves, hides) != hides)
        selectCurrentMove();
}

QString MoveList::annotationAt(NodeId node) const
{
    return m_judgements ? m_judgements->value(node) : annotationOf(m_game.record().tree, node);
}

void MoveList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    setIconSize(QSize(1, 1) * fontMetrics().height());
    scrollTo(currentIndex());
}

void MoveList::followModel()
{
    if (m_end != m_game.lastNode())
        rebuild();
    else
        selectCurrentMove();
}

void MoveList::selectCurrentMove()
{
    const QSignalBlocker quiet(this);
    // A step of an opening protocol has no row of its own, nor has the node of a resignation.
    NodeId node = m_game.currentNode();
    while (node != NodeId::Root && !m_game.record().tree.move(node))
        node = m_game.record().tree.parent(node);
    const auto found = std::ranges::find(m_nodes, node);
    const int current = found == m_nodes.end() ? -1 : static_cast<int>(found - m_nodes.begin());
    setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
    if (current < 0)
        scrollToTop();
    const bool isGame = m_game.mode() == GameModel::Mode::Game;
    for (int row = 0; row < count(); ++row) {
        if (const bool isHidden = m_hidesLaterMoves && row > current; isHidden != isRowHidden(row))
            setRowHidden(row, isHidden);
        const bool isBad = annotationAt(m_nodes[row]) == u"?" || annotationAt(m_nodes[row]) == u"??";
        const QBrush usual = isBad ? Theme::of(palette()).error : QBrush();
        item(row)->setForeground(isGame && row > current ? QBrush(Theme::light().betweenSides) : usual);
    }
}

} // namespace wuzi
