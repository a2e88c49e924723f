#pragma once

#include <functional>

namespace wuzi {

/// Hears how far some work has got, and returns false once that work should stop.
using Progress = std::function<bool(int percent)>;

} // namespace wuzi
