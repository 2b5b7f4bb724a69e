#pragma once

// One point against many, for the loops that grow a tree one edge at a time.

#include <cstddef>
#include <cstdint>
#include <span>

#include "runtime/chunks.hpp"

namespace kwise::kernels {

/// The rows not yet in a spanning tree. Cell (row, j) is columns[j * stride + row].
struct Frontier {
  const double* columns = nullptr;
  std::size_t stride = 0;
  /// Each row's Chebyshev distance to the tree, and the tree row at that distance.
  double* gaps = nullptr;
  std::int64_t* partners = nullptr;
};

/// Takes a new tree row into account, and returns the first of the rows with the least gap.
std::size_t relax(const Frontier& frontier, Range rows, std::span<const double> point,
                  std::int64_t id);

/// Histograms' square roots, in panels of 16: cell (row, j) is
/// cells[(row / 16 * cols + j) * 16 + row % 16]. All arrays are padded to a multiple of `kStep`
/// rows.
struct Roots {
  static constexpr std::size_t kPanel = 16;
  static constexpr std::size_t kStep = 2 * kPanel;
  const float* cells = nullptr;
  std::size_t cols = 0;
  /// Two groups' distance is divided by the sum of these.
  const float* inverse_weights = nullptr;
};

struct Hits {
  std::size_t first = 0;
  /// Bit i is set if row first + i is a hit; 0 if no row of the range is.
  std::uint32_t rows = 0;
};

/// The first few rows whose weighted symmetric KL distance from the query may be within `bar`.
/// Twice the squared distance of the roots bounds it below.
Hits next_within(const Roots& roots, Range rows, const float* query, float inverse_weight,
                 float bar);

}  // namespace kwise::kernels
