#pragma once

#include "core/rules/position.h"

#include <QStringList>

namespace wuzi {

/// What can be made of an engine's messages about one search. No standard says what they hold.
struct EngineReport {
    QString depth{};
    /// In the engine's own units, for the side to move.
    QString evaluation{};
    /// Legal, and starting with the move that was played.
    std::vector<Move> line{};

    static EngineReport read(const QStringList& messages, const Position& position, Move played);
};

} // namespace wuzi
