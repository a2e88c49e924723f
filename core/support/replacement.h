#pragma once

#include <QStringList>

namespace wuzi {

/// What speaks for writing over a file that the user has named. By default, nothing does.
struct Replacement {
    /// The user has agreed to it in a dialog, or has given --force.
    bool isConfirmed = false;
    /// The files that the new contents were made from.
    QStringList sources{};
    /// If the file is among `sources`: the new contents keep all that it holds, but for what the user has
    /// edited.
    bool losesNothing = false;
    /// A picture or a PDF is to be written, and the file holds no record, library or database.
    bool isOnlyPicture = false;
};

/// How an SQLite database begins.
inline constexpr QByteArrayView sqliteHeader = "SQLite format 3";

/// The name for the StoreLock that a match holds for as long as it appends its games to the file at `path`.
QString matchLockNameOf(const QString& path);
/// Why nothing else may write that file meanwhile.
QString matchIsWriting();
/// For long work whose file another program has changed meanwhile. That file is left alone.
QString workGoesBeside(const QString& path, const QString& beside);

/// The one rule for replacing files. Returns why `path` must stay as it is, or an empty string if it may be
/// written. An SQLite database or the file of a running match never may, and any other that is missing or
/// empty always.
QString refusalToReplace(const QString& path, const Replacement& replacement);

/// Where long work is written next, since it must land somewhere: at `path`, unless another program has put
/// something there, and else beside it. A folder that was moved or deleted is made again.
QString pathForLongWork(const QString& path, bool isAsItWasLeft);

} // namespace wuzi
