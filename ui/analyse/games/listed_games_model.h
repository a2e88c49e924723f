#pragma once

#include "core/database/database_service.h"
#include "core/database/game_list.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace wuzi {

/// All the games of a listing, with a column for each GameColumn. It keeps their ids, and fetches the details
/// of the rows that are looked at.
class ListedGamesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int columns = 7;

    ListedGamesModel(DatabaseService& database, QObject* parent);

    /// Resets the rows only if the listing or the database's games have changed.
    void list(const GameListing& listing);
    /// What was last asked for.
    const GameListing& wanted() const { return m_wanted; }
    /// What the rows are of.
    const GameListing& listing() const { return m_shown.listing; }
    const std::vector<qint64>& ids() const { return m_shown.ids; }
    /// Where a name in the query fits several players.
    const QStringList& namesakes() const { return m_shown.namesakes; }
    static QString titleOf(GameColumn column);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Contents {
        GameListing listing{};
        /// Empty until it has been fetched.
        std::optional<qint64> revision{};
        std::vector<qint64> ids{};
        QStringList namesakes{};
        /// The details of the first block.
        QList<GameFacts> first{};
    };

    void fetchList();
    void fetchBlock();

    DatabaseService& m_database;
    GameListing m_wanted;
    Contents m_shown;
    bool m_isCheckDue = false;
    QHash<int, QList<GameFacts>> m_blocks;
    /// The blocks that data() has lacked, the latest last.
    mutable QList<int> m_lacking;
    mutable QTimer m_fetchSoon;
    Task<DatabaseAnswer<Contents>> m_listing;
    Task<DatabaseAnswer<QList<GameFacts>>> m_describing;
};

} // namespace wuzi
