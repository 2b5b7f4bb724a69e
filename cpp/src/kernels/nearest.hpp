#pragma once

// The nearest-centre kernel. It screens 16-bit codes of the rows, which multiply twice as fast as
// float32 and take a quarter of float64's memory traffic. The screen's error has a proven bound,
// and whatever the bound leaves open is handed back for an exact check.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "kernels/padded.hpp"
#include "kernels/rows.hpp"

namespace kwise::kernels {

/// Each row is a direction, as 16-bit integers of fixed total length, and a float length.
struct Codes {
  const std::int16_t* directions = nullptr;
  const float* lengths = nullptr;
  std::size_t cols = 0;

  /// Directions are stored in pairs of columns.
  static constexpr std::size_t stride_for(std::size_t cols) { return (cols + 1) / 2 * 2; }
  /// The kernels may read this many entries past the last direction.
  static constexpr std::size_t kOverread = 32;
  [[nodiscard]] std::size_t stride() const { return stride_for(cols); }
};

/// Encodes (row - origin) * unit. Returns false if some row's squared length is not finite.
bool encode(Block rows, const double* origin, double unit, std::int16_t* directions,
            float* lengths);

/// For the i-th chosen row, writes its nearest centre, and as `slack` a lower bound on how much
/// farther the next one is. Where the screen cannot tell, the slack is 0 and `doubts` receives
/// (i, centre) for each centre that may be the nearest, in order.
void screen(Codes rows, Selection chosen, Codes centers, std::size_t k, Label* labels, float* slack,
            std::vector<Meeting>& doubts);

/// For each centre j, out[j * out_stride + i] = min(caps[i], squared distance to the i-th chosen
/// row), within 2%. `doubts` receives the cells that the screen cannot give so closely.
void capped_distances(Codes rows, Selection chosen, Codes centers, std::size_t k, const float* caps,
                      float* out, std::size_t out_stride, std::vector<Meeting>& doubts);

/// Lowers each row's slack by drops[its label], or by drops[0] if `labels` is null. Writes the
/// positions whose slack is used up to `stale`, which has room for 16 more, and returns how many.
std::size_t spend_slack(std::span<float> slack, const Label* labels, const float* drops,
                        std::size_t* stale);

}  // namespace kwise::kernels
