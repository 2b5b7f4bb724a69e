#include "kernels/mahalanobis.hpp"

#include <algorithm>

#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/mahalanobis.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

constexpr hn::ScalableTag<double> kD;
using V = hn::Vec<decltype(kD)>;
constexpr std::size_t kN = hn::MaxLanes(kD);

/// A panel has its rows across the lanes of so many vectors: cell (i, j) is [j * kPanel + i]. So no
/// lane is wasted on a short row or on W's zeros, and no sum runs over lanes.
constexpr std::size_t kVectors = 3;
constexpr std::size_t kPanel = kVectors * kN;

/// Spare lanes repeat the last row.
void load_panel(const double* rows, std::size_t size, std::size_t stride, std::size_t r,
                double* HWY_RESTRICT panel) {
  for (std::size_t i = 0; i < kPanel; ++i) {
    const double* row = rows + (std::min(i, size - 1) * stride);
    for (std::size_t j = 0; j < r; ++j) panel[(j * kPanel) + i] = row[j];
  }
}

/// out = panel W, from column j on.
template <std::size_t Columns = 4>
HWY_INLINE void whiten(const double* panel, const double* w, std::size_t r,
                       double* HWY_RESTRICT out, std::size_t j = 0) {
  for (; j + Columns <= r; j += Columns) {
    V sums[Columns * kVectors];
    HWY_UNROLL(12)
    for (std::size_t at = 0; at < Columns * kVectors; ++at) sums[at] = hn::Zero(kD);
    HWY_UNROLL(1)
    for (std::size_t t = 0; t < j + Columns; ++t) {
      HWY_UNROLL(12)
      for (std::size_t at = 0; at < Columns * kVectors; ++at) {
        sums[at] = hn::MulAdd(hn::Set(kD, w[(t * r) + j + (at / kVectors)]),
                              hn::Load(kD, panel + (t * kPanel) + (at % kVectors * kN)), sums[at]);
      }
    }
    HWY_UNROLL(12)
    for (std::size_t at = 0; at < Columns * kVectors; ++at)
      hn::Store(sums[at], kD, out + (j * kPanel) + (at * kN));
  }
  if constexpr (Columns > 1) whiten<Columns / 2>(panel, w, r, out, j);
}

/// Writes the squared distances from a panel's first `size` rows to a point.
HWY_INLINE void write_squares(const double* panel, const double* point, std::size_t r,
                              std::size_t size, double* out, std::size_t out_stride) {
  V sums[kVectors] = {hn::Zero(kD), hn::Zero(kD), hn::Zero(kD)};
  for (std::size_t j = 0; j < r; ++j) {
    HWY_UNROLL(3)
    for (std::size_t v = 0; v < kVectors; ++v) {
      const V gap = hn::Sub(hn::Load(kD, panel + (j * kPanel) + (v * kN)), hn::Set(kD, point[j]));
      sums[v] = hn::MulAdd(gap, gap, sums[v]);
    }
  }
  HWY_ALIGN double squares[kPanel];
  HWY_UNROLL(3)
  for (std::size_t v = 0; v < kVectors; ++v) hn::Store(sums[v], kD, squares + (v * kN));
  for (std::size_t i = 0; i < size; ++i) out[i * out_stride] = squares[i];
}

void mahalanobis(Block rows, const Matrix& means, const Matrix& factors, double* out) {
  const std::size_t r = rows.cols;
  const bool shared = factors.rows == r;
  Matrix centers(means.rows, r);
  for (std::size_t c = 0; c < means.rows; ++c) {
    for (std::size_t t = 0; t < r; ++t) {
      const double* w = factors.row(shared ? t : (c * r) + t).data();
      for (std::size_t j = t; j < r; ++j) centers(c, j) += means(c, t) * w[j];
    }
  }
  // A factor serves several panels while it is in the cache.
  constexpr std::size_t kBatch = 4 * kPanel;
  Buffer<double> panels(r * kBatch);
  Buffer<double> whitened(r * kBatch);
  for (std::size_t first = 0; first < rows.rows; first += kBatch) {
    const std::size_t size = std::min(kBatch, rows.rows - first);
    for (std::size_t at = 0; at < size; at += kPanel)
      load_panel(rows.row(first + at), size - at, rows.stride(), r, &panels[at * r]);
    for (std::size_t c = 0; c < means.rows; ++c) {
      for (std::size_t at = 0; at < size; at += kPanel) {
        if (c == 0 || !shared)
          whiten(&panels[at * r], factors.row(c * r).data(), r, &whitened[at * r]);
        write_squares(&whitened[at * r], centers.row(c).data(), r, std::min(kPanel, size - at),
                      out + ((first + at) * means.rows) + c, means.rows);
      }
    }
  }
}

}  // namespace
}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kwise::kernels {

void mahalanobis(Block rows, const Matrix& means, const Matrix& factors, double* out) {
  KWISE_DISPATCH(mahalanobis)(rows, means, factors, out);
}

}  // namespace kwise::kernels
#endif
