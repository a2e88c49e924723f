#pragma once

#include "core/record/game_record.h"
#include "core/rules/symmetry.h"

namespace wuzi {

/// Turns or mirrors every move, set-up stone and mark, in detached branches too. Nodes keep their ids.
void transformRecord(GameRecord& record, Symmetry symmetry);
/// Rotates or mirrors the points in the properties of one node.
Properties transformed(Properties properties, Symmetry symmetry, int boardSize);

/// `text` with each word that names a point of the board turned. An opening's code, such as D4, looks like
/// one. It stays if it is `ownCode`, or if the text writes points in lower case.
QString withPointsTurned(const QString& text, Symmetry symmetry, const Board& board,
                         const QString& ownCode = {});

} // namespace wuzi
