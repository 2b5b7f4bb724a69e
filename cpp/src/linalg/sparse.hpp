#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "kernels/padded.hpp"
#include "kwise/sparse.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// Compressed sparse rows. Each row's columns ascend, except in a neighbour graph.
struct Sparse : SparseMatrix {
  [[nodiscard]] Range row(std::size_t i) const { return {starts[i], starts[i + 1]}; }
  [[nodiscard]] double row_sum(std::size_t i) const;
  void add_row(std::size_t i, double factor, std::span<double> sums) const {
    for (std::size_t e = starts[i]; e < starts[i + 1]; ++e) sums[columns[e]] += factor * values[e];
  }
  /// Cuts the rows into tasks, given the cost of one entry.
  [[nodiscard]] Chunks chunks(std::size_t entry_cost) const {
    return {rows(), entry_cost * ((columns.size() / std::max<std::size_t>(rows(), 1)) + 1)};
  }
  /// Keeps the first lengths[i] entries of each row i.
  void shorten_rows(const std::vector<std::size_t>& lengths);
};

/// A stable counting sort. for_each(put) calls put(row, column, value) for every entry.
template <class ForEach>
Sparse sort_into_rows(std::size_t rows, std::size_t cols, ThreadPool& pool,
                      const ForEach& for_each) {
  Sparse sorted{{cols, std::vector<std::size_t>(rows + 1, 0), {}, {}}};
  for_each([&](std::size_t row, std::uint32_t, double) { ++sorted.starts[row + 1]; });
  std::partial_sum(sorted.starts.begin(), sorted.starts.end(), sorted.starts.begin());
  sorted.columns = large_vector<std::uint32_t>(sorted.starts.back(), pool);
  sorted.values = large_vector<double>(sorted.starts.back(), pool);
  std::vector<std::size_t> next = sorted.starts;
  for_each([&](std::size_t row, std::uint32_t column, double value) {
    sorted.columns[next[row]] = column;
    sorted.values[next[row]++] = value;
  });
  return sorted;
}

Matrix to_dense(const SparseView& a, Range rows);

Sparse take_rows(const Sparse& a, std::span<const std::size_t> rows);

Sparse transposed(const Sparse& a, ThreadPool& pool);

/// Row i of a b, written to a padded row.
void multiply_row(const Sparse& a, std::size_t i, Block b, double* out);

Matrix product(const Sparse& a, const Matrix& b, ThreadPool& pool);

/// k x cols: the sum of each cluster's rows. Rows labelled -1 are left out.
Matrix pool_rows(const Sparse& a, std::span<const Label> labels, std::size_t k, ThreadPool& pool);

}  // namespace kwise
