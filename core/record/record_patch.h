#pragma once

#include "core/record/game_record.h"

#include <QJsonObject>

namespace wuzi {

/// What turns `base` into `edited`, which began as a copy of it. Its size follows the edits and not the
/// record, even if the whole record was turned or mirrored.
QJsonObject makePatch(const GameRecord& base, const GameRecord& edited);

/// The edited record, with the same node ids. Empty if the patch is damaged or is for another record.
std::optional<GameRecord> applyPatch(GameRecord base, const QJsonObject& patch);

} // namespace wuzi
