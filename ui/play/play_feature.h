#pragma once

#include "core/session/play_session.h"
#include "ui/place/board_place.h"

namespace wuzi {

/// A feature of Play: it has the board, and the game in play.
class PlayFeature : public BoardFeature {
    Q_OBJECT

protected:
    PlayFeature(BoardPlace& place, PlaySession& session) : BoardFeature(place), m_session(session) {}

    PlaySession& session() const { return m_session; }
    Table& table() const { return m_session.table(); }
    /// Does what would end a network game, or put it aside: at once if none has begun, or else when the user
    /// says so.
    void askIfFriendIsLeft(const std::function<void()>& act);
    void askToLeaveFriend(const std::function<void()>& act);

private:
    PlaySession& m_session;
};

} // namespace wuzi
