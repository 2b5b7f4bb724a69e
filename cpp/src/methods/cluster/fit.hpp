#pragma once

#include <vector>

#include "methods/cluster/distill.hpp"

namespace kwise {

/// What the search leaves for the pass over all rows.
struct ClusterFit {
  /// They follow the table's scaling.
  Features features;
  Labeler labeler;
  /// The points' labels that it was fitted to.
  Labeling searched;
  Calibration calibration;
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
  /// The predictor's labels of the table that was searched, with the paired rows' own put in.
  [[nodiscard]] std::vector<Label> with_answers(std::vector<Label> labels) const;
};

/// The table that was searched holds every paired row, and may be a sample of `all_rows`. No pair
/// names an empty row.
ClusterFit fit_clusters(const Search& search, const Pairs& pairs, std::size_t all_rows,
                        Random random);

/// Brings a fit up to date with the same search's later answers, and keeps its predictor. Returns
/// false, and does nothing, if the clusters have changed too much for that.
bool renew_fit(ClusterFit& found, const Search& search, const Pairs& pairs);

}  // namespace kwise
