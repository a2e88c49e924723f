#pragma once

#include "core/database/game_search.h"
#include "ui/kit/theme.h"

class QPainter;

namespace wuzi {

/// Black's wins, the draws, White's wins and the games without a result, each with its percentage where that
/// fits. Where most results are unknown, only how many are known.
void paintResults(QPainter& painter, const QRect& cell, const Tally& tally, const Theme& theme);

} // namespace wuzi
