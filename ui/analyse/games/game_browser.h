#pragma once

#include "core/database/collections.h"
#include "core/database/game_list.h"
#include "core/support/task.h"
#include "ui/place/feature.h"

namespace wuzi {

class ListedGameTools;

/// The wide list of games, in a dialog. It comes back as it was left, so that games can be opened one by one.
class GameBrowser : public Feature {
    Q_OBJECT

public:
    GameBrowser(Place& analyse, ListedGameTools& tools);

    void browse(const GameListing& listing);

private:
    /// `collection` is an id; without one, the list is the last that was not of a position.
    void browseCollection(const QString& collection);
    void showDialog(const GameListing& listing, const QList<Collection>& collections);

    ListedGameTools& m_tools;
    GameListing m_lastListing;
    int m_lastRow = 0;
    Task<DatabaseAnswer<QList<Collection>>> m_listing;
};

} // namespace wuzi
