#pragma once

#include "core/record/game_record.h"

#include <QDateTime>
#include <QDir>

namespace wuzi {

/// How the names of filed games begin, so that they sort by time.
QString fileTimeStamp(const QDateTime& time);

/// Where one game is filed. It is written only if it has changed, and never over what someone else has
/// written. Notes that this program has added to the file meanwhile are kept.
struct Filing {
    /// For a game that the file `name` holds as it is.
    static Filing of(const GameRecord& game, const QString& name, const QByteArray& fileFingerprint);
    /// The name under which a game is first filed.
    static QString firstName(const GameRecord& game);

    /// Returns the cause of a failure, or an empty string.
    QString write(const GameRecord& game, const QDir& folder);

    /// Empty until the game has been filed.
    QString name{};
    /// Of that file when it was last read or written, and of the game as it was then.
    QByteArray fileFingerprint{};
    QByteArray gameFingerprint{};
};

} // namespace wuzi
