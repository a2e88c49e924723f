#pragma once

#include "core/record/game_tree.h"

#include <functional>

namespace wuzi {

/// A review's remark stands in a node's comment, and again in the review's own property, which tells it from
/// the user's words. This changes it in both, if there is one. An empty text removes it.
void rewordReview(Properties& properties, const std::function<QString(const QString& remark)>& reword);

} // namespace wuzi
