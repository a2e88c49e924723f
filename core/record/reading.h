#pragma once

#include "core/record/game_record.h"

#include <functional>

namespace wuzi {

/// Reading stops, with a message, past any of these.
struct RecordLimits {
    qsizetype bytes = qsizetype{256} << 20;
    qsizetype nodes = 50'000'000;
    qsizetype games = 1'000'000;
    /// Comments, names and other texts.
    qsizetype values = 20'000'000;
    /// Nodes on one line, and variations of one node: four times the points of the largest board.
    int depth = 4 * maxBoardSize * maxBoardSize;
};

struct ReadOptions {
    /// For input that does not state its rule or its size.
    Variant variant{};
    /// The user's choice, which overrides what the file declares.
    QByteArray encoding{};
    /// Hears now and then, on the reading thread, how far it has got. Returning false cancels.
    std::function<bool(int percent)> progress{};
    RecordLimits limits{};
};

struct ReadResult {
    /// After an error, what could be read.
    QList<GameRecord> games{};
    /// Why and where reading failed or stopped early; empty if all was read.
    QString error{};
    /// Oddities that did not cost any move.
    QStringList notices{};
    /// The encoding that the text was decoded with.
    QByteArray encoding{};
    /// Some text is not valid in that encoding, so the user should be offered another.
    bool hasBadText = false;
};

} // namespace wuzi
