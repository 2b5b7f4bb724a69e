#pragma once

#include <vector>

#include "data/record.hpp"
#include "kernels/padded.hpp"
#include "kwise/sparse.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// A linear map from a sparse table's columns to a few dense ones.
class SparseFactors {
 public:
  /// `columns` ascend, and each has its row of `loadings`. The other columns are ignored.
  SparseFactors(std::size_t inputs, std::vector<std::uint32_t> columns, const Matrix& loadings);
  explicit SparseFactors(const Reader& field);
  void write(const Writer& field) const;

  [[nodiscard]] std::size_t inputs() const { return inputs_; }
  [[nodiscard]] std::size_t outputs() const { return loadings_.cols(); }
  [[nodiscard]] const std::vector<std::uint32_t>& columns() const { return columns_; }
  /// Whether the factors are the columns themselves.
  [[nodiscard]] bool is_selection() const { return columns_.size() == outputs(); }

  /// A row with no value in any known column is all NaN.
  [[nodiscard]] Matrix apply(const SparseView& x, Range rows, ThreadPool& pool) const;
  /// Directions among the factors, as unit directions among the inputs.
  [[nodiscard]] Matrix trace_back(const Matrix& directions) const;

 private:
  std::size_t inputs_;
  std::vector<std::uint32_t> columns_;
  Padded loadings_;
};

/// The columns themselves if few are in use, or else the leading singular vectors of the weighted
/// columns.
///
/// With `by_direction` it is a factor analysis of the unit rows: common columns are damped, and a
/// column's own variance is left out, so that a frequent word is no factor by itself. `weights` is
/// empty, or has one per column.
SparseFactors fit_sparse_factors(const SparseView& x, std::span<const double> weights,
                                 bool by_direction, ThreadPool& pool);

}  // namespace kwise
