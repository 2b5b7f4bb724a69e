#pragma once

// Rows as 16-bit codes, which multiply twice as fast as float32 and take a quarter of float64's
// memory traffic.

#include <cstddef>
#include <cstdint>

#include "kernels/source.hpp"

namespace kwise::kernels {

/// Each row is a direction, as 16-bit integers, and a float length.
///
/// A short row's direction has the length `kLength`, so that products of two stay within 32 bits.
/// That would leave a long row few bits per column. So its columns are dealt out in turn to the
/// lanes of a float vector, and it is the longest lane that has that length. Its products are then
/// summed as integers over two lanes at most.
struct Codes {
  static constexpr float kLength = 32000.0F;
  /// The length given to a row that is longer, or not finite.
  static constexpr float kLongest = 1e15F;
  /// The kernels may read this many entries past the last direction.
  static constexpr std::size_t kOverread = 32;

  std::int16_t* directions = nullptr;
  float* lengths = nullptr;
  /// What 1 in a direction stands for. Only long rows have them.
  float* steps = nullptr;
  std::size_t cols = 0;

  static constexpr bool are_long(std::size_t cols) { return cols > 200; }
  /// Directions are stored in pairs of columns, and long ones in whole cache lines.
  static constexpr std::size_t stride_for(std::size_t cols) {
    return are_long(cols) ? (cols + 31) / 32 * 32 : (cols + 1) / 2 * 2;
  }
  [[nodiscard]] std::size_t stride() const { return stride_for(cols); }

  [[nodiscard]] Codes from(std::size_t row) const {
    return {directions + (row * stride()), lengths + row, are_long(cols) ? steps + row : nullptr,
            cols};
  }
};

/// Codes stand for (row - origin) * unit, with the row and the padded origin in working units.
struct Frame {
  const double* origin = nullptr;
  double unit = 1.0;
  /// The same map from float32 cells, as (x - float_origin) * float_scale; `packed` rows.
  const float* float_origin = nullptr;
  const float* float_scale = nullptr;
};

/// Returns false if some row's squared length is not finite as a float.
bool encode(const Source& rows, const Frame& frame, Codes out);

}  // namespace kwise::kernels
