#pragma once

#include <vector>

namespace wuzi {

/// What each entrant has scored against each other one, as `table[scorer][opponent]`.
using CrossTable = std::vector<std::vector<double>>;

/// The Elo ratings that make the table likeliest (Bradley–Terry), with a mean of 0. Empty if some group has
/// scored nothing against the rest, since no finite ratings fit that.
std::vector<double> fitRatings(const CrossTable& table);

} // namespace wuzi
