#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "kwise/clustering.hpp"
#include "kwise/matrix.hpp"
#include "kwise/run.hpp"

namespace kwise {

enum class Init : std::uint8_t {
  /// Greedy k-means++.
  kmeans_plus_plus,
  /// The paper's start: random rows, and a first assignment in a random half of the dimensions.
  random,
  /// `density_seeds` with its default options, which count rows and not their weights. One run.
  density,
};

struct SubKMeansOptions {
  Init init = Init::kmeans_plus_plus;
  /// k x d start centres in the table's units. If given, they replace `init` and the restarts.
  Matrix start;
  std::size_t n_init = 10;
  std::size_t max_iter = 300;
  /// Stop when the centres' squared shift is at most `tol` times the mean column variance.
  double tol = 1e-4;
  /// Cluster in at most this many directions. 0 keeps all, which gives k-means' labels.
  std::size_t n_components = 0;
  /// One non-negative weight per row, or none.
  std::span<const double> sample_weight;
  bool standardize = false;
};

/// SubKMeans (Mautz et al., 2017) on an n x d table: k clusters, and the subspace that holds them.
Clustering subkmeans(const MatrixView& x, std::size_t n_clusters,
                     const SubKMeansOptions& options = {}, const RunOptions& run = {});

}  // namespace kwise
