#pragma once

#include "core/database/explorer.h"
#include "ui/kit/card.h"

class QLabel;
class QListWidget;
class QPushButton;

namespace wuzi {

/// The games that reached the position on the board.
class GamesCard : public Card {
    Q_OBJECT

public:
    GamesCard(QWidget* filterButton, QWidget* parent);

    /// `filter` says what the games were filtered by; empty if they were not.
    void showGames(const GamesAtPosition& games, const QString& filter);
    /// Unless there are none, a button leads to these games.
    void offer(GamesElsewhere elsewhere);
    QListWidget& list() const { return *m_list; }

signals:
    void gameChosen(qint64 id);
    void ruleChosen(wuzi::Rule rule);

private:
    QLabel* m_heading;
    QLabel* m_filter;
    QListWidget* m_list;
    QPushButton* m_offer;
    QList<ListedGame> m_games;
    Rule m_offeredRule = Rule::Freestyle;
};

} // namespace wuzi
