#pragma once

#include <vector>

#include "data/column_summary.hpp"
#include "methods/cluster/search.hpp"
#include "model/result.hpp"

namespace kwise {

/// What the search leaves for the pass over all rows.
struct ClusterFit {
  /// They follow the table's scaling.
  Transforms features;
  Mixture mixture;
  Subspace subspace;
  std::size_t k = 0;
  /// The labels of the paired rows, which honour the answers.
  FixedLabels paired;

  SelectionReport selection;
  double error_rate = 0.0;
  std::size_t n_iter = 0;
  bool converged = false;

  [[nodiscard]] Classifier classifier(const Scaling& scaling) const;
  /// The labels of the table that was searched.
  [[nodiscard]] std::vector<Label> label(const Table& table) const;
  /// Completes a result that was drafted from those labels.
  Clustering finish(DraftResult draft, const Scaling& scaling) &&;
};

/// The table holds every paired row, and may be a sample of `all_rows`.
ClusterFit fit_clusters(const Table& table, const Pairs& pairs, const ClusterOptions& options,
                        std::size_t all_rows, Random random);

}  // namespace kwise
