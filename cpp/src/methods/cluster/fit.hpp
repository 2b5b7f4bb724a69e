#pragma once

#include <vector>

#include "methods/cluster/distill.hpp"

namespace kwise {

/// What the search leaves for the pass over all rows.
struct ClusterFit {
  /// They follow the table's scaling.
  Features features;
  Labeler labeler;
  OutlierRule outliers;
  /// Where the columns are on one scale.
  Subspace subspace;
  Matrix scaled_means;
  std::size_t k = 0;
  /// The labels of the paired rows, which honour the answers.
  FixedLabels paired;

  /// The leaves of the tree for `cut`: their centroids in the features, and their ascending
  /// clusters.
  Matrix cell_centroids;
  std::vector<Label> cell_clusters;
  Matrix linkage_matrix;

  SelectionReport selection;
  double error_rate = 0.0;
  std::size_t n_iter = 0;
  bool converged = false;

  [[nodiscard]] Classifier classifier(const Scaling& scaling,
                                      const std::vector<Label>& numbers) const;
  /// The labels of the table that was searched.
  [[nodiscard]] std::vector<Label> label(const Table& table) const;
};

/// The table that was searched holds every paired row, and may be a sample of `all_rows`. No pair
/// names an empty row.
ClusterFit fit_clusters(const Search& search, const Pairs& pairs, std::size_t all_rows,
                        Random random);

}  // namespace kwise
