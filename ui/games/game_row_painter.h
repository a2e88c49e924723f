#pragma once

#include "ui/games/game_rows.h"

#include <QStyledItemDelegate>

namespace wuzi {

/// Paints a row as a card: a thumbnail, who and when, the result, and what a click does.
class GameRowPainter : public QStyledItemDelegate {
public:
    /// Selected rows get a tick while `showsSelection`.
    GameRowPainter(const GameRows& rows, std::function<bool()> showsSelection, QObject* parent)
        : QStyledItemDelegate(parent), m_rows(rows), m_showsSelection(std::move(showsSelection))
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const GameRows& m_rows;
    std::function<bool()> m_showsSelection;
};

} // namespace wuzi
