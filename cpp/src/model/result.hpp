#pragma once

// From what a method found to the public result.

#include <string>
#include <vector>

#include "data/column_summary.hpp"
#include "kmeans/fit.hpp"
#include "kwise/clustering.hpp"
#include "model/parts.hpp"

namespace kwise {

/// Clusters in a table's working units, numbered as a method found them.
struct FoundClusters {
  /// Empty for a table in blocks.
  std::vector<Label> labels;
  ClusterMeans means;
  std::vector<std::ptrdiff_t> counts;
  /// How the rows lie around these centroids.
  Matrix centroids;
  Costs costs;
};

/// A result that lacks only its predictor and what the method has to report.
struct DraftResult {
  Clustering result;
  /// Its transforms are the table's scaling, in whose space the outlier rule and the subspace lie.
  ModelParts model;
  /// The public number of each cluster.
  std::vector<Label> numbers;

  /// Numbers the clusters from the heaviest down, unless their `order` is given.
  DraftResult(std::string method, FoundClusters found, const Scaling& scaling,
              const ColumnSummary& columns, ThreadPool& pool, std::vector<std::size_t> order = {});

  Clustering finish() &&;
};

/// The draft for a run of k-means, whose predictor is the nearest centroid.
DraftResult kmeans_result(std::string method, Fit fit, const Scaling& scaling,
                          const ColumnSummary& columns, ThreadPool& pool, bool keep_order = false);

}  // namespace kwise
