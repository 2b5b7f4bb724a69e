#pragma once

#include <cstddef>
#include <vector>

#include "graph/boundaries.hpp"
#include "methods/cluster/features.hpp"
#include "mixture/latent_classes.hpp"
#include "neighbors/knn_graph.hpp"

namespace kwise {

/// The points in one set of features, with their neighbour graph.
struct FeatureSpace {
  Features features;
  /// Of the dequantised points.
  Matrix z;
  NeighborGraph graph;

  /// The rest is made by `prepare`: the community tree, and the totals along its leaves.
  Merges communities;
  GraphTotals totals;
  /// The number of principal axes that are not thin.
  double width = 1.0;
  /// The first columns of `z`, for mixtures.
  Padded leading;
  /// Empty if the wideness is 0.
  Matrix diffused;
  /// Only a mixed table has these: the points for latent classes, and their fit as one class.
  MixedRows mixed_rows;
  double one_class_fit = 0.0;
  /// False if the graph is over categories too, between whose levels there are always gaps.
  bool has_density = true;

  FeatureSpace() = default;
  FeatureSpace(const Sample& sample, Features chosen);
  void prepare(bool on_sphere, ThreadPool& pool);

  [[nodiscard]] bool is_mixed() const { return !mixed_rows.weights.empty(); }
  /// From 0 to 1. In many dimensions neighbours say little about density, and the scorer leans on
  /// the diffused points instead.
  [[nodiscard]] double wideness() const;
};

}  // namespace kwise
