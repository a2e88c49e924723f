#pragma once

#include "ui/analyse/games/listed_games_model.h"

#include <QTableView>

namespace wuzi {

/// A list of games that sorts by its headings, and never scrolls sideways.
class ListedGamesView : public QTableView {
    Q_OBJECT

public:
    /// A narrow list leaves out the event, the rating and the length, unless it is sorted by one of them.
    enum class Width : std::uint8_t { Narrow, Wide };

    ListedGamesView(ListedGamesModel& games, Width width, QWidget* parent);

    /// In the list's order.
    std::vector<qint64> selectedIds() const;
    /// Or turns the order round, if it is sorted by that column already.
    void sortBy(GameColumn column);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Enter, or a double click.
    void selectionChosen();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void focusInEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followReset();
    void fitColumns();
    int heightOfRow() const;

    ListedGamesModel& m_games;
    Width m_width;
    /// As they were before the last reset, so that an import does not cost the place in the list.
    GameListing m_earlierListing;
    int m_earlierRow = -1;
    int m_earlierScroll = 0;
};

} // namespace wuzi
