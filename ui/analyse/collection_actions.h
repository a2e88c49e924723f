#pragma once

#include "core/document/document_session.h"
#include "core/document/played_games.h"
#include "ui/place/feature.h"

namespace wuzi {

class GameListDialog;

/// The lists of games: those of an open collection, and the user's own.
class CollectionActions : public Feature {
    Q_OBJECT

public:
    CollectionActions(const WindowParts& parts, DocumentSession& session, QString gamesFolder);

private:
    void updateTexts() override { dropList(); }
    void dropList();
    void showList();
    void stepThroughGames(int step);
    void showGame(int game);
    void readMyGames();
    void showMyGames(const PlayedGames& played);

    DocumentSession& m_session;
    QString m_gamesFolder;
    /// Kept while its collection is open, with its filter and its order.
    GameListDialog* m_list = nullptr;
    quint64 m_listedDocument = 0;
    BackgroundJob<PlayedGames> m_reading;
};

} // namespace wuzi
