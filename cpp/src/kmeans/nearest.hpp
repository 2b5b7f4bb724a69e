#pragma once

#include <vector>

#include "data/table.hpp"

namespace kwise {

/// Every row's nearest centre, the first on a tie, in one pass. Throws if a row is not finite.
std::vector<Label> nearest_centers(const Table& table, const Matrix& centers);

}  // namespace kwise
