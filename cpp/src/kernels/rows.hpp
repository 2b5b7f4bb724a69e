#pragma once

// Reading rows, and summing them in double precision. A null `weights` means that all are 1.

#include <cstddef>

#include "kernels/source.hpp"

namespace kwise::kernels {

/// The row length that `pack_rows` writes, in cells: whole vectors, and no multiple of half a page,
/// at which the rows would compete for a few cache sets.
constexpr std::size_t packed(std::size_t cols) {
  const std::size_t whole = (cols + 15) / 16 * 16;
  return whole % 512 == 0 ? whole + 16 : whole;
}

/// Copies rows whose cells are not contiguous to `out`, in the table's own precision.
void pack_rows(const MatrixView& x, Selection rows, void* out);

/// Writes the rows in working units, as padded rows.
void load_rows(const Source& rows, double* out);

/// Updates four padded rows: each column's minimum and maximum, and its weighted sums of
/// (x - pivot) and of its square.
void scan_columns(const Source& rows, const double* weights, const double* pivot, double* summary);

/// sums[label] += sign * weight * (row - centers[label]). `sums` has the shape of `centers`.
void add_offsets(const Source& rows, const Label* labels, const double* weights, double sign,
                 Block centers, double* sums);

}  // namespace kwise::kernels
