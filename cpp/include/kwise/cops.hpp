#pragma once

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"
#include "kwise/run.hpp"

namespace kwise {

struct Cops {
  /// One per row, from the largest cluster down; -1 marks noise.
  std::vector<Label> labels;
  std::size_t n_clusters = 0;
  /// Q after steps 1, 2, ... until one cluster is left. The lowest is chosen.
  std::vector<double> quality;
};

/// COPS (Chen, Jiang and Wang, 2008), reconstructed: links the rows of an n x d table at growing
/// distances, and keeps the step whose partition has the best quality.
///
/// It takes O(n log n) time for one column, and O(n^2 d) for more, on at most 500,000 rows.
Cops cops(const MatrixView& x, const RunOptions& run = {});

}  // namespace kwise
