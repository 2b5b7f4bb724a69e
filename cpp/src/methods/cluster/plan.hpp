#pragma once

#include <vector>

#include "data/schema.hpp"
#include "data/table.hpp"
#include "kwise/cluster.hpp"
#include "methods/cluster/tuning.hpp"

namespace kwise {

/// How `cluster` reads a table.
struct Plan {
  /// The metric is not `automatic`.
  ClusterOptions options;
  Schema schema;
  /// The working units. A category keeps its codes. Directions are measured from the table's own
  /// origin, so `cosine` has no shift.
  Scaling units;
  /// The same, but ids and unweighted columns become 0. The search and the model read this.
  Scaling scaling;
  /// Each column's mean under `scaling`, for rough work.
  std::vector<double> means;
  /// Whether any column that is used lacks a cell.
  bool has_holes = false;
  /// Whether all columns are complete numbers.
  bool is_plain = true;
  /// Whether most pairs are answers in a session; see `weigh_answers`.
  bool asked = false;

  /// `x` may be a sample of the summarised table.
  Plan(const MatrixView& x, const ColumnSummary& columns, ClusterOptions given, ThreadPool& pool);

  [[nodiscard]] bool is_cosine() const { return options.metric == Metric::cosine; }
  /// Whether its single columns mean nothing.
  [[nodiscard]] bool is_embedding() const {
    return is_cosine() && schema.size() > tuning::kGraphFeatures;
  }
  /// Whether a row has no known value in any column that is used.
  [[nodiscard]] bool is_empty(const MatrixView& x, std::size_t row) const;
  /// Enough of the previous labels to match clusters by.
  [[nodiscard]] FixedLabels previous_sample() const;
  /// The pairs without those of empty rows.
  [[nodiscard]] Pairs usable(Pairs pairs, const MatrixView& x) const;
};

}  // namespace kwise
