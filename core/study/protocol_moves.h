#pragma once

#include "core/study/review.h"

namespace wuzi {

/// Marks the stones of `review` that the record's opening protocol places, and gives them the steps that can
/// be judged. `end` is the last node of the reviewed line.
void markProtocolMoves(Review& review, const GameRecord& record, NodeId end);

} // namespace wuzi
