#pragma once

#include "core/database/collections.h"
#include "ui/analyse/games/listed_games_model.h"

#include <QDialog>

class QComboBox;

namespace wuzi {

class GamesCard;

/// A list of games with all its columns, and a choice of collection.
class GamesDialog : public QDialog {
    Q_OBJECT

public:
    GamesDialog(DatabaseService& database, const QList<Collection>& collections, QWidget* parent);

    /// Begins with `row` selected.
    void list(const GameListing& listing, int row);
    void filter(const GameQuery& query);
    const GameListing& listing() const { return m_games->wanted(); }
    GamesCard& card() const { return *m_card; }

private:
    ListedGamesModel* m_games;
    QComboBox* m_collection;
    GamesCard* m_card;
};

} // namespace wuzi
