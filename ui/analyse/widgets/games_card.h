#pragma once

#include "core/database/game_search.h"
#include "ui/kit/card.h"

class QLabel;
class QListWidget;

namespace wuzi {

/// The games that reached the position on the board.
class GamesCard : public Card {
    Q_OBJECT

public:
    GamesCard(QWidget* filterButton, QWidget* parent);

    /// `filter` says what the games were filtered by; empty if they were not.
    void showGames(const GamesAtPosition& games, const QString& filter);
    QListWidget& list() const { return *m_list; }

signals:
    void gameChosen(qint64 id);

private:
    QLabel* m_heading;
    QLabel* m_filter;
    QListWidget* m_list;
    QList<ListedGame> m_games;
};

} // namespace wuzi
