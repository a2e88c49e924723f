#pragma once

#include "core/record/game_record.h"

#include <functional>

namespace wuzi {

struct Format;

using Games = QList<GameRecord>;

/// Reading stops, with a message, past any of these.
struct RecordLimits {
    qsizetype bytes = qsizetype{256} << 20;
    qsizetype nodes = 50'000'000;
    qsizetype games = 1'000'000;
    /// Comments, names and other texts.
    qsizetype values = 20'000'000;
    /// Nodes on one line, and variations of one node: four times the points of the largest board.
    int depth = 4 * maxBoardSize * maxBoardSize;
    /// Characters on a line, in the formats that are read line by line.
    qsizetype lineLength = 65536;
};

struct ReadOptions {
    /// For input that does not state its rule or its size.
    Variant variant{};
    /// The user's choice, which overrides what the file declares.
    QByteArray encoding{};
    /// Hears now and then, on the reading thread, how far it has got. Returning false cancels.
    std::function<bool(int percent)> progress{};
    RecordLimits limits{};
    /// The user has named the rule of `variant`, so it is not merely assumed.
    bool isRuleGiven = false;
};

struct ReadResult {
    /// After an error, what could be read.
    Games games{};
    /// Why and where reading failed or stopped early; empty if all was read.
    QString error{};
    /// Oddities that did not cost any move.
    QStringList notices{};
    /// The encoding that the text was decoded with.
    QByteArray encoding{};
    /// Some text is not valid in that encoding, so the user should be offered another.
    bool hasBadText = false;
    /// It ends where more was due, or has a gap. Some programs write whole files so, which makes this a
    /// notice and no error.
    bool mayBeCutOff = false;
    /// The input states no board size, and a move lies outside the one that was assumed.
    bool needsLargerBoard = false;
    /// Null if it was not recognised, and from readSgf().
    const Format* format = nullptr;
};

} // namespace wuzi
