#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "data/column_summary.hpp"
#include "kwise/schema.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// A table's columns, once its cells have been seen.
struct Schema {
  std::vector<Column> columns;
  std::vector<Ignored> ignored;
  /// For each category that is used, the codes of its commoner levels, ascending. Else empty.
  std::vector<std::vector<double>> codes;

  [[nodiscard]] std::size_t size() const { return columns.size(); }
  [[nodiscard]] bool is_used(std::size_t j) const { return ignored[j] == Ignored::no; }
  [[nodiscard]] bool is_category(std::size_t j) const {
    return columns[j].kind == ColumnKind::category;
  }
  [[nodiscard]] bool has_categories() const;
  /// Whether the column is a number that is used, or constant.
  [[nodiscard]] bool is_measured(std::size_t j) const {
    return !is_category(j) && (is_used(j) || ignored[j] == Ignored::constant);
  }
};

/// Where a value stands among the ascending codes, or their number if it is missing or unknown.
inline std::size_t level_of(double value, std::span<const double> codes) {
  // Codes mostly count from 0.
  if (value >= 0 && value < static_cast<double>(codes.size()) &&
      codes[static_cast<std::size_t>(value)] == value)
    return static_cast<std::size_t>(value);
  const auto at = std::ranges::lower_bound(codes, value);
  return at != codes.end() && *at == value ? static_cast<std::size_t>(at - codes.begin())
                                           : codes.size();
}

/// Requires one column for each of `count`, or none, with weights within bounds.
void require_columns_given(const std::vector<Column>& columns, std::size_t count);

/// Finds the ignored columns and the categories' levels. `x` may be a sample of the summarised
/// table. Throws `NoUsableColumn`, unless all columns are numbers.
Schema infer_schema(const MatrixView& x, std::vector<Column> columns, const ColumnSummary& summary,
                    ThreadPool& pool);

}  // namespace kwise
