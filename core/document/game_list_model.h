#pragma once

#include "core/game/game_summary.h"
#include "core/support/task.h"

#include <QAbstractTableModel>

namespace wuzi {

struct GameFilter {
    /// A player's whole name picks that one player. Otherwise each word must be part of one of the two names.
    QString players{};
    QString event{};
    std::optional<GameResult> result{};
    std::optional<int> opening{};
};

/// A list of games. Filtering and sorting run on another thread, and reset the model when they are done.
class GameListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Black, White, Result, Opening, Event, Date, Moves, ColumnCount };

    explicit GameListModel(QList<GameSummary> games, QObject* parent = nullptr);

    /// The same games, after some were edited.
    void updateGames(const QList<GameSummary>& games);
    void setFilter(const GameFilter& filter);
    void sort(int column, Qt::SortOrder order) override;
    bool isArranging() const { return m_arranging.isRunning(); }
    qsizetype gameCount() const { return m_games.size(); }
    /// These two give -1 where there is none.
    int gameAt(int row) const { return m_rows.value(row, -1); }
    int rowOf(int game) const { return static_cast<int>(m_rows.indexOf(game)); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void arrange();

    QList<GameSummary> m_games;
    QList<int> m_rows;
    GameFilter m_filter;
    Column m_sortColumn = Number;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    Task<QList<int>> m_arranging;
};

} // namespace wuzi
