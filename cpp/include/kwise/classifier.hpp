#pragma once

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"

namespace kwise {

/// The map from a table's d columns, in working units, to the r features that `cluster` models.
struct FeatureMap {
  /// A column with a bend b other than 0 has a long tail on b's side, which is pulled in: with
  /// u = b (x - anchor), it becomes ln(1 + |u|) with the sign of u.
  std::vector<double> anchors;
  std::vector<double> bends;
  /// Then (x - mean) * scale.
  std::vector<double> means;
  std::vector<double> scales;
  /// Then, for a wide table, the product with these d x r principal axes. Otherwise it is empty.
  Matrix axes;
};

/// Student's t components in feature space. Several may make up one cluster.
struct Mixture {
  /// C x r.
  Matrix means;
  /// r x r matrices W, one below the other: one for all components, or one each.
  /// |(x - mean) W| is the Mahalanobis distance.
  Matrix whiteners;
  /// ln(weight x det W) of each component.
  std::vector<double> log_weights;
  std::vector<Label> clusters;
  /// Cluster probabilities are raised to this power, which is fitted to the pairs.
  double sharpness = 1.0;
};

/// The directions along which the clusters differ, most informative first.
struct Subspace {
  /// m x d orthonormal rows, with m <= min(k - 1, d). Each row's largest entry is positive.
  Matrix components;
  /// The m negative eigenvalues of (within-cluster scatter - total scatter), ascending.
  std::vector<double> eigenvalues;
};

/// The part of a model that `cluster` adds.
struct Classifier {
  FeatureMap features;
  Mixture mixture;
  /// Found in the within-cluster metric, so it ignores directions along which clusters are wide.
  Subspace subspace;
};

}  // namespace kwise
