#pragma once

#include "core/document/tabs.h"

#include <QPointer>

namespace wuzi {

/// A game that waits for its review, or has had it: one of my games, or one of an open document.
struct BatchGame {
    enum class State : std::uint8_t { Waiting, Reviewed, HadReview, NoMoves, Unavailable, TabClosed };

    /// Null unless it is one of my games.
    GameId id{};
    /// Null once its tab is closed.
    QPointer<Document> document{};
    int slot = 0;
    /// What opens the document again.
    Draft::Entry home{};

    State state = State::Waiting;
    /// These two are for the summary.
    QString title{};
    QString remark{};
};

} // namespace wuzi
