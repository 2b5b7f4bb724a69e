#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "data/table.hpp"
#include "kernels/padded.hpp"
#include "kmeans/subspace.hpp"

namespace kwise {

/// What some rows add to each cluster. Sums are offsets from reference centres, which keeps the
/// digits of a far cluster and makes the mean of equal rows exact.
struct SufficientStatistics {
  Padded offsets;
  std::vector<double> weights;
  /// Rows of positive weight; negative where more rows leave than arrive.
  std::vector<std::ptrdiff_t> counts;

  SufficientStatistics() = default;
  SufficientStatistics(std::size_t k, std::size_t d)
      : offsets(k, d), weights(k, 0.0), counts(k, 0) {}
  void operator+=(const SufficientStatistics& other);
};

/// Rows that changed cluster. They are summed in order, so that order must be that of the rows.
struct Moves {
  std::vector<std::size_t> rows;
  std::vector<Label> from;
  std::vector<Label> to;

  void add(std::size_t row, Label old_label, Label new_label);
};

SufficientStatistics sum_rows(const Table& table, const Label* labels, Block reference);
SufficientStatistics sum_moves(const Table& table, const Moves& moves, Block reference);

/// The clusters under some labels.
struct Partition {
  ClusterMeans means;
  std::vector<std::ptrdiff_t> counts;

  Partition() = default;
  /// No rows yet; the centres are the reference for the first set of sums.
  explicit Partition(const Matrix& reference);
  /// Takes in a set of sums made about the current centres. An empty cluster keeps its centre.
  void absorb(const SufficientStatistics& statistics);
};

/// The means of k clusters whose centres are not known even roughly.
Partition partition_of(const Table& table, std::span<const Label> labels, std::size_t k);

}  // namespace kwise
