#pragma once

#include "core/study/review.h"

namespace wuzi {

/// Marks the stones of `review` that the record's opening protocol places, with the offers and the choice of
/// colour as far as the record holds them. `end` is the last node of the reviewed line.
void markProtocolMoves(Review& review, const GameRecord& record, NodeId end);

} // namespace wuzi
