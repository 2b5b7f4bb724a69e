#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace kwise {

/// A read-only, non-owning view of compressed sparse rows. An absent cell is 0. A row's columns may
/// come in any order, and repeated ones add.
struct SparseView {
  std::size_t cols = 0;
  /// Row i holds the entries from starts[i] up to starts[i + 1].
  std::span<const std::size_t> starts;
  std::span<const std::uint32_t> columns;
  std::span<const double> values;

  [[nodiscard]] std::size_t rows() const { return starts.empty() ? 0 : starts.size() - 1; }
};

/// The owning counterpart of `SparseView`.
struct SparseMatrix {
  std::size_t cols = 0;
  std::vector<std::size_t> starts{0};
  std::vector<std::uint32_t> columns;
  std::vector<double> values;

  [[nodiscard]] std::size_t rows() const { return starts.size() - 1; }
  operator SparseView() const { return {cols, starts, columns, values}; }
};

}  // namespace kwise
