#pragma once

#include "core/rules/position.h"

#include <QCoreApplication>

namespace wuzi {

/// A position string that a user typed or pasted, checked by the referee.
struct TypedPosition {
    Q_DECLARE_TR_FUNCTIONS(wuzi::TypedPosition)

public:
    /// A full board of the largest size takes under 4,000 characters, even with a line for each move.
    static constexpr qsizetype maxLength = 65536;

    /// Fouls are accepted, since a record may end on one or run past one that was not claimed.
    static TypedPosition read(const QString& text, Variant variant);

    std::vector<Move> moves{};
    Position position{};
    /// Names the first move that is unreadable or illegal; empty if there is none.
    QString error{};
};

} // namespace wuzi
