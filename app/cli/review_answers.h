#pragma once

#include "app/cli/tool.h"
#include "core/study/review.h"

namespace wuzi {

Answer describeMove(const Review& review, int index);
/// The players, with the accuracy and the number of mistakes of each.
QJsonObject summaryOf(const GameRecord& game, const Review& review);

} // namespace wuzi
