#pragma once

#include "core/record/reading.h"

namespace wuzi {

/// Reads every game, passing over any text around them. The size and the rule go into the variant;
/// properties that are not understood stay on their nodes.
ReadResult readSgf(const QByteArray& bytes, const ReadOptions& options = {});

/// One game in UTF-8, ending in a line break. Several in a row make a collection.
QByteArray writeSgf(const GameRecord& record);

} // namespace wuzi
