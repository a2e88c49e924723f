#pragma once

#include "core/record/game_record.h"
#include "core/rules/symmetry.h"

namespace wuzi {

/// Turns or mirrors every move, set-up stone and mark, in detached branches too. Nodes keep their ids.
void transformRecord(GameRecord& record, Symmetry symmetry);
/// Rotates or mirrors the points in the properties of one node.
Properties transformed(Properties properties, Symmetry symmetry, int boardSize);

} // namespace wuzi
