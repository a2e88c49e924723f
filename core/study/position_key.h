#pragma once

#include "core/rules/position.h"
#include "core/rules/symmetry.h"

#include <QString>

namespace wuzi {

/// Sixteen hexadecimal digits for the rule, the stones as `symmetry` turns them, and the side to move.
/// Stored files hold these, so they must never change.
QString positionKey(const Position& position, Symmetry symmetry = Symmetry::Identity);

/// A key that all eight ways to turn the position share. Stored files hold these too.
QString symmetricKey(const Position& position);

} // namespace wuzi
