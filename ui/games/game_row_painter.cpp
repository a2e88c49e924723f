#include "ui/games/game_row_painter.h"

#include "ui/board/thumbnail.h"
#include "ui/kit/widget_style.h"

#include <QPainter>

namespace wuzi {

QSize GameRowPainter::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {0, option.fontMetrics.height() * 5 + spacingStep};
}

void GameRowPainter::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const
{
    const Theme& theme = Theme::of(option.palette);
    const GameRow row = m_rows.rowAt(index.row());
    const int line = option.fontMetrics.height();
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    const bool isPointedAt = hasFocus || option.state.testFlag(QStyle::State_MouseOver);
    const QRect card = option.rect.adjusted(0, 0, -2, -spacingStep);
    painter->save();
    paintCard(*painter, card, option.palette, hasFocus ? Card::Tone::Attention : Card::Tone::Plain);

    QRect rest = card.adjusted(spacingStep, spacingStep, -2 * spacingStep, -spacingStep);
    const QRect picture(rest.topLeft(), QSize(rest.height(), rest.height()));
    if (row.game)
        paintThumbnail(*painter, picture, row.game->board, BoardStyle().theme);
    else
        paintIcon(*painter, picture.adjusted(line, line, -line, -line), Icon::File, theme.quietInk);
    rest.setLeft(picture.right() + 2 * spacingStep);

    const QRect button(rest.right() - 6 * line, rest.center().y() - line, 6 * line, 2 * line);
    paintRounded(*painter, button, isPointedAt ? theme.accent : theme.card,
                 isPointedAt ? theme.accent : theme.line, spacingStep);
    paintLine(*painter, button, row.action, TextSize::Body, isPointedAt ? theme.onAccent : theme.ink,
              Qt::AlignCenter);
    rest.setRight(button.left() - spacingStep);

    if (!row.verdict.isEmpty()) {
        const bool isWon = row.result == SideResult::Win;
        const bool isLost = row.result == SideResult::Loss;
        const QColor ink = isWon ? theme.accent : isLost ? theme.error : theme.quietInk;
        QRect verdict(rest.right() - 11 * line / 2, rest.y(), 11 * line / 2, rest.height());
        rest.setRight(verdict.left() - spacingStep);
        if (isWon || isLost) {
            paintIcon(*painter, {verdict.x(), verdict.y(), line, verdict.height()},
                      isWon ? Icon::Tick : Icon::Cross, ink);
            verdict.adjust(line + spacingStep / 2, 0, 0, 0);
        }
        paintLine(*painter, verdict, row.verdict, TextSize::Body, ink, Qt::AlignVCenter);
    }
    paintLine(*painter, rest.adjusted(0, 0, 0, -rest.height() / 2), row.title, TextSize::Heading, theme.ink,
              Qt::AlignBottom);
    paintLine(*painter, rest.adjusted(0, rest.height() / 2 + 2, 0, 0), row.details, TextSize::Small,
              theme.quietInk, Qt::AlignTop);
    if (option.state.testFlag(QStyle::State_Selected) && m_showsSelection()) {
        const int side = line * 3 / 2;
        const QRect badge(option.rect.topLeft() + QPoint(4, 4), QSize(side, side));
        paintRounded(*painter, badge, theme.accent, Qt::NoPen, side / 2.0);
        paintIcon(*painter, badge.adjusted(4, 4, -4, -4), Icon::Tick, theme.onAccent);
    }
    painter->restore();
}

} // namespace wuzi
