#pragma once

#include "ui/place/widgets/game_list.h"

#include <QDialog>

namespace wuzi {

/// Chooses one game of a collection.
class GameListDialog : public QDialog {
    Q_OBJECT

public:
    GameListDialog(const QString& title, const QList<GameSummary>& games, QWidget* parent);

    GameListModel& games() { return m_list->games(); }
    void selectGame(int game) { m_list->selectGame(game); }

signals:
    void gameChosen(int game);

private:
    GameList* m_list;
};

} // namespace wuzi
