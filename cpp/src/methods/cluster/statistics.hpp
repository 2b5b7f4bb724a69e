#pragma once

#include <span>
#include <vector>

#include "data/record.hpp"
#include "data/table.hpp"

namespace kwise {

/// What the clusters hold in the table's own columns, in working units. Missing cells and rows
/// labelled -1 are left out. Those of a table's blocks add up.
struct ClusterStatistics {
  std::vector<std::size_t> sizes;
  /// k x d: the number of cells, and their sum.
  Matrix observed;
  Matrix sums;
  /// k x (the levels of each category in turn).
  Matrix levels;
  /// From a second pass: the squared distances to the centres, and each cluster's nearest row. A
  /// missing cell counts against a row there, so that a typical row is a complete one.
  double inertia = 0.0;
  std::vector<std::size_t> nearest_rows;
  std::vector<double> nearest_squares;

  void operator+=(const ClusterStatistics& later);
};

/// What a pass over a table, or over one block of it, needs.
struct StatisticsRequest {
  std::size_t k = 0;
  Scaling units;
  /// The known codes of all categories in turn, and where each column's end.
  std::vector<double> codes;
  std::vector<std::size_t> ends;
  /// Of each column's squared distances; 0 if it is ignored.
  std::vector<double> weights;
  /// The first pass' result, for the second.
  ClusterStatistics earlier;
};

/// `x` starts at `first_row` of the table.
ClusterStatistics cluster_statistics(const MatrixView& x, std::span<const Label> labels,
                                     const StatisticsRequest& request, std::size_t first_row,
                                     ThreadPool& pool);

void fields(const auto& field, MaybeConst<ClusterStatistics> auto& statistics) {
  field("sizes", statistics.sizes);
  field("observed", statistics.observed);
  field("sums", statistics.sums);
  field("levels", statistics.levels);
  field("inertia", statistics.inertia);
  field("nearest_rows", statistics.nearest_rows);
  field("nearest_squares", statistics.nearest_squares);
}

void fields(const auto& field, MaybeConst<StatisticsRequest> auto& request) {
  field("k", request.k);
  fields(field.part("units"), request.units);
  field("codes", request.codes);
  field("ends", request.ends);
  field("weights", request.weights);
  fields(field.part("earlier"), request.earlier);
}

}  // namespace kwise
