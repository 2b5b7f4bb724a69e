#pragma once

#include <cstddef>
#include <vector>

#include "constraints/pairs.hpp"
#include "kwise/matrix.hpp"

namespace kwise {

/// Groups that the answers say are one cluster, however far apart they lie.
struct Joins {
  /// Each group's cluster, and how many clusters there are.
  std::vector<Label> clusters;
  std::size_t k = 0;
  /// The nats that it takes to name these joins among all that could have been made.
  double cost = 0.0;
};

/// Joins groups, at most down to two, while the must-links between them outweigh the cannot-links.
Joins find_joins(const std::vector<Label>& labels, std::size_t groups,
                 const std::vector<Answer>& answers);

}  // namespace kwise
