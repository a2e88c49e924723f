#pragma once

#include "core/game/shared_record.h"
#include "core/record/record_place.h"
#include "core/support/slot_file.h"

#include <QDir>

namespace wuzi {

/// Which game a person has in play, and where it stands. The game itself is in the library.
struct ResumePoint {
    /// The file for one window or terminal of that person.
    static SlotFile fileOf(const QDir& dataFolder, const QString& person);
    /// Takes over one that no running copy holds: that of the `preferred` game, or else the newest.
    static std::optional<ResumePoint> take(SlotFile& file, const GameId& preferred);
    QString writeTo(SlotFile& file) const;

    GameId game{};
    /// The whole record as SGF, while it has no move and so no file.
    QString unplayed{};
    /// The last of the moves that were undone, if any were.
    std::optional<RecordPlace> undone{};
    /// The node on the board, if the user is looking back.
    std::optional<RecordPlace> shown{};
    /// As Document::savedCopy() gives it.
    QJsonObject savedCopy{};
    /// Whether the game has been the person's own while in play. One that they set up for two others has not.
    bool wasOwn = false;

    bool operator==(const ResumePoint&) const = default;
};

} // namespace wuzi
