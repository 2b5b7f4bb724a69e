#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kwise/clustering.hpp"
#include "kwise/matrix.hpp"
#include "kwise/pairs.hpp"
#include "kwise/run.hpp"

namespace kwise {

/// Where the silhouette measures distances. The subspace favours a small k.
enum class Space : std::uint8_t { full, subspace };

struct CSWKMOptions {
  /// The numbers of clusters to try. If empty: 2 to the square root of n, at most 50.
  std::vector<std::size_t> k_range;
  std::size_t n_init = 5;
  /// A k that has not converged after this many steps is refused.
  std::size_t max_iter = 50;
  std::size_t min_cluster_size = 6;
  Space space = Space::full;
  bool standardize = false;
};

/// CSWKM (Gao and He, 2021): runs SubKMeans for each k on an n x d table, and keeps the k with the
/// best constrained silhouette, or the best plain one if there are no pairs.
///
/// Above 20,000 rows it scores a sample of 5,000; above 200,000 it also searches on a sample.
Clustering cswkm(const MatrixView& x, const Pairs& pairs = {}, const CSWKMOptions& options = {},
                 const RunOptions& run = {});

}  // namespace kwise
