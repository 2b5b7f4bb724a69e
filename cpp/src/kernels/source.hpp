#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/padded.hpp"
#include "kwise/matrix.hpp"

namespace kwise::kernels {

/// Which rows to read: first + ids[0], first + ids[1], ..., or consecutive ones if `ids` is null.
struct Selection {
  std::size_t first = 0;
  const std::size_t* ids = nullptr;
  std::size_t count = 0;

  std::size_t operator[](std::size_t i) const { return first + (ids != nullptr ? ids[i] : i); }
  [[nodiscard]] Selection slice(std::size_t from, std::size_t n) const {
    return ids != nullptr ? Selection{first, ids + from, n} : Selection{first + from, nullptr, n};
  }
};

/// Some rows of a table whose rows are each contiguous. The kernels read them where they lie, and
/// bring them into working units in registers, so that a pass costs little more than its reads.
struct Source {
  MatrixView table;
  Selection rows;
  /// Padded rows for (x - shift) * scale, or null if the numbers are in working units already.
  const double* shift = nullptr;
  const double* scale = nullptr;

  explicit Source(const MatrixView& all) : table(all), rows{0, nullptr, all.rows} {}
  Source(Block block) : Source(MatrixView(block)) {}
  Source(const MatrixView& all, Selection chosen, const double* shifts, const double* scales)
      : table(all), rows(chosen), shift(shifts), scale(scales) {}

  [[nodiscard]] std::size_t size() const { return rows.count; }
  [[nodiscard]] Source slice(std::size_t from, std::size_t n) const {
    return {table, rows.slice(from, n), shift, scale};
  }
};

/// The i-th row of a source or selection, and a centre.
struct Meeting {
  std::uint32_t row;
  Label center;
};

}  // namespace kwise::kernels
