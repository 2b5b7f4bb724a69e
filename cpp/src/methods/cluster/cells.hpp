#pragma once

#include <cstddef>
#include <vector>

#include "data/labels.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// Clusters cut into small, round pieces, which together can take any shape.
struct ClusterCells {
  /// Each point's cell.
  Labeling groups;
  Matrix centroids;
  /// Each cell's cluster, in ascending order.
  std::vector<Label> clusters;

  /// One cell per cluster.
  ClusterCells(const Matrix& points, const Labeling& labels);
  /// By k-means within each cluster, into at most `most_each` cells of about `rows` points.
  ClusterCells(const Matrix& points, const Labeling& labels, std::size_t rows,
               std::size_t most_each, Random random, ThreadPool& pool);
};

/// A point's squared distances to the nearest cell of its own cluster, and of any other.
struct Margin {
  double own = 0.0;
  double other = 0.0;
};

/// For at most `count` evenly spaced points, each left out of its cell's centroid. A distance is
/// infinite if there is no such cell.
std::vector<Margin> left_out_margins(const Matrix& points, const ClusterCells& cells,
                                     std::size_t count);

/// What a squared distance to the mean of this many points is multiplied by if the point is left
/// out.
double left_out_factor(std::size_t size);

}  // namespace kwise
