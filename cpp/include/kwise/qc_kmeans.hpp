#pragma once

#include <cstddef>
#include <optional>

#include "kwise/clustering.hpp"
#include "kwise/density_seeds.hpp"

namespace kwise {

struct QCKMeansOptions {
  std::size_t degree = 2;
  /// See `DensitySeedsOptions`. One that is not given is chosen from a grid, by the lowest inertia.
  std::optional<double> alpha;
  std::optional<double> beta;
  SeedRule rule = SeedRule::product;
  /// Take powers of z-scores, so that the columns' units do not matter.
  bool standardize = false;
};

/// Q-C-Kmeans (Xiang et al., 2021): k-means on coupled features, from density seeds.
///
/// The result's `inertia` and subspace belong to the d * degree coupled features; its `centers` are
/// the clusters' means in the table's own d columns.
Clustering qc_kmeans(const MatrixView& x, std::size_t n_clusters,
                     const QCKMeansOptions& options = {}, const RunOptions& run = {});

}  // namespace kwise
