#pragma once

#include <cstddef>
#include <vector>

#include "data/labels.hpp"
#include "data/table.hpp"

namespace kwise {

/// A row's mean distance to the rest of its cluster, and its least mean distance to another.
struct Separation {
  double within = 0.0;
  double between = 0.0;
};

/// result[l][i] is the separation of row targets[i] under labeling l, against all rows.
/// `targets` is ascending.
std::vector<std::vector<Separation>> separations(const Table& table,
                                                 const std::vector<Labeling>& labelings,
                                                 const std::vector<std::size_t>& targets);

}  // namespace kwise
