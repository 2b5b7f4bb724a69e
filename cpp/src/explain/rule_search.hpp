#pragma once

#include <cstdint>
#include <vector>

#include "kwise/rules.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// Some rows' cells in a column, as at most 255 bins.
struct BinnedColumn {
  static constexpr std::size_t kMissing = 255;

  std::size_t column = 0;
  bool is_category = false;
  /// A number's least and greatest value in each bin. A category's bins are its commonest codes,
  /// which are in `least`, and then one for the rest.
  std::vector<double> least;
  std::vector<double> greatest;
  std::vector<std::uint8_t> bins;
  /// The weight of the rows in each bin.
  std::vector<double> totals;

  BinnedColumn() = default;
  BinnedColumn(const MatrixView& x, std::span<const std::size_t> rows,
               std::span<const double> weights, std::size_t j, bool category);
};

/// Conditions on the columns that pick out the `members` among the weighted rows. Thresholds lie
/// half way between the values on either side.
///
/// At a fixed F1 score, the best condition on a column is a best-weight run or subset of its bins
/// (Dinkelbach, 1967). Conditions are added and then exchanged that way, from a few first ones.
std::vector<Condition> search_rule(const std::vector<BinnedColumn>& columns,
                                   std::span<const double> weights,
                                   const std::vector<std::size_t>& members,
                                   std::size_t max_conditions, ThreadPool& pool);

}  // namespace kwise
