#pragma once

#include "core/record/reading.h"

namespace wuzi {

/// Reads a file in any format, and hands over its games as it goes, so the result holds none. A large
/// text is read in pieces of a megabyte or so, each of which ends where the format's reader has finished a
/// game. The limits then apply to each piece.
ReadResult streamRecordFile(const QString& path, const ReadOptions& options,
                            const std::function<void(const GameRecord&)>& take);

} // namespace wuzi
