#include "data/checks.hpp"

#include <bit>
#include <cmath>
#include <cstdint>

#include "data/distinct.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {

void require_table(const MatrixView& x) {
  require(x.rows > 0 && x.cols > 0, "X is empty: it has ", x.rows, " rows and ", x.cols,
          " columns.");
  require(x.data != nullptr, "X points to no data.");
}

void require_columns(const MatrixView& x, std::size_t cols) {
  require_table(x);
  require_column_count(x.cols, cols);
}

void require_column_count(std::size_t given, std::size_t fitted) {
  require(given == fitted, "X has ", given, " columns, but the model was fitted on ", fitted, ".");
}

void require_finite(const MatrixView& x, Selection suspects, bool allow_missing) {
  for (std::size_t at = 0; at < suspects.count; ++at) {
    const std::size_t row = suspects[at];
    for (std::size_t column = 0; column < x.cols; ++column) {
      const bool missing = std::isnan(x(row, column));
      if (missing ? allow_missing : !std::isinf(x(row, column))) continue;
      std::size_t count = 0;
      for (std::size_t i = row; i < x.rows; ++i) {
        count += (missing ? std::isnan(x(i, column)) : std::isinf(x(i, column))) ? 1U : 0U;
      }
      throw BadColumn(
          concat(count, missing ? " missing value" : " infinite value", count == 1 ? "" : "s"),
          column, row,
          missing ? "Drop or impute NaN first, or use cluster, which takes it."
                  : "Drop or replace inf first.");
    }
  }
}

bool is_finite(Block rows) {
  std::uint64_t overflow = 0;  // Adding one to an exponent of all ones carries into the sign bit.
  for (const double value : std::span(rows.data, rows.rows * rows.stride()))
    overflow |= (std::bit_cast<std::uint64_t>(value) & (0x7FFULL << 52U)) + (1ULL << 52U);
  return overflow >> 63U == 0;
}

Padded load_finite(const Table& table, Selection rows, bool allow_missing) {
  Padded cells = table.load(rows);
  if (is_finite(cells)) return cells;
  const std::span<double> values(cells.data(), rows.count * padded(cells.cols()));
  if (allow_missing && std::ranges::none_of(values, [](double value) { return std::isinf(value); }))
    return cells;
  require_finite(table.view(), rows, allow_missing);
  // The rows are not infinite, so it is their scaling that overflowed.
  for (double& value : values) {
    if (allow_missing ? std::isinf(value) : !std::isfinite(value))
      value = std::copysign(1e300, value);
  }
  return cells;
}

void require_sparse(const SparseView& x) {
  require(x.rows() > 0 && x.cols > 0, "X is empty: it has ", x.rows(), " rows and ", x.cols,
          " columns.");
  require(x.starts[0] == 0 && std::ranges::is_sorted(x.starts) &&
              x.starts.back() == x.columns.size() && x.values.size() == x.columns.size(),
          "The sparse matrix is damaged: its row starts do not ascend from 0 to its last entry.");
  for (std::size_t i = 0; i < x.rows(); ++i) {
    for (std::size_t e = x.starts[i]; e < x.starts[i + 1]; ++e) {
      require(x.columns[e] < x.cols,
              "The sparse matrix is damaged: an index is outside its shape.");
      if (!std::isfinite(x.values[e]))
        throw BadColumn(concat("the value ", x.values[e]), x.columns[e], i,
                        "The stored values of a sparse table must be finite.");
    }
  }
}

void require_weights(std::span<const double> weights, std::size_t rows) {
  if (weights.empty()) return;
  require(weights.size() == rows, "sample_weight has ", weights.size(), " entries, but X has ",
          rows, " rows.");
  for (std::size_t i = 0; i < rows; ++i) {
    require(std::isfinite(weights[i]) && weights[i] >= 0, "sample_weight is ", weights[i],
            " at position ", i, ". Weights must be finite and not negative.");
  }
  const double total = sum_of(weights);
  require(total > 0, "Every sample_weight is zero. At least one must be positive.");
  require(total > 1e-100 && total < 1e100, "sample_weight sums to ", total,
          ". Rescale it to a sum between 1e-100 and 1e100.");
}

void require_cluster_count(std::size_t k) {
  require(k >= 1, "n_clusters must be at least 1.");
  require(k <= kMostClusters, "n_clusters is ", k, ", but the limit is ", kMostClusters, ".");
}

void require_distinct(std::size_t distinct, std::size_t k, std::size_t rows) {
  require(distinct >= k, "n_clusters is ", k, ", but the data has only ", distinct, " distinct row",
          distinct == 1 ? "" : "s", " to cluster (n_samples=", rows, "). Ask for fewer clusters.");
}

void require_clusters(const Table& table, std::size_t k) {
  require_cluster_count(k);
  require_distinct(count_distinct(table, k), k, table.rows());
}

}  // namespace kwise
