#include "kernels/rows.hpp"

#include <algorithm>
#include <type_traits>

#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/rows.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/cache_control.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

using D = hn::ScalableTag<double>;
using V = hn::Vec<D>;
constexpr D kD;
constexpr std::size_t kN = hn::MaxLanes(kD);

template <class T>
HWY_INLINE V load_wide(const T* from, std::size_t count) {
  const hn::Rebind<T, D> narrow;
  const auto cells = count >= kN ? hn::LoadU(narrow, from) : hn::LoadN(narrow, from, count);
  if constexpr (std::is_same_v<T, float>) {
    return hn::PromoteTo(kD, cells);
  } else {
    return cells;
  }
}

template <class T>
void load_contiguous(const MatrixView& x, Selection rows, const double* shift, const double* scale,
                     double* HWY_RESTRICT out) {
  const std::size_t cols = x.cols;
  const std::size_t stride = padded(cols);
  const std::size_t whole = cols / kN * kN;
  const T* cells = static_cast<const T*>(x.data);
  const std::ptrdiff_t step = x.row_stride;
  const auto row_at = [&](std::size_t i) {
    return cells + (static_cast<std::ptrdiff_t>(rows[i]) * step);
  };
  if (rows.ids != nullptr) {
    // Scattered rows defeat the hardware prefetcher; asking for all at once overlaps the misses.
    const std::size_t reach = std::min<std::size_t>(cols, 512 / sizeof(T));
    for (std::size_t i = 0; i < rows.count; ++i) {
      for (std::size_t j = 0; j < reach; j += 64 / sizeof(T)) hwy::Prefetch(row_at(i) + j);
      hwy::Prefetch(row_at(i) + reach - 1);
    }
  }
  for (std::size_t i = 0; i < rows.count; ++i, out += stride) {
    const T* row = row_at(i);
    std::size_t j = 0;
    const auto put = [&](V v) HWY_ATTR {
      hn::Store(hn::Mul(hn::Sub(v, hn::Load(kD, shift + j)), hn::Load(kD, scale + j)), kD, out + j);
      j += kN;
    };
    while (j < whole) put(load_wide(row + j, kN));
    if (j < cols) put(load_wide(row + j, cols - j));
    for (; j < stride; j += kN) hn::Store(hn::Zero(kD), kD, out + j);
  }
}

template <class T>
void load_strided(const MatrixView& x, Selection rows, const double* shift, const double* scale,
                  double* HWY_RESTRICT out) {
  const std::size_t stride = padded(x.cols);
  const std::ptrdiff_t step = x.row_stride;
  for (std::size_t i = 0; i < rows.count; ++i) {
    for (std::size_t j = stride - 8; j < stride; j += kN) {
      hn::Store(hn::Zero(kD), kD, out + (i * stride) + j);
    }
  }
  for (std::size_t j = 0; j < x.cols; ++j) {
    const T* column =
        static_cast<const T*>(x.data) + (static_cast<std::ptrdiff_t>(j) * x.col_stride);
    const double less = shift[j];
    const double times = scale[j];
    for (std::size_t i = 0; i < rows.count; ++i) {
      out[(i * stride) + j] = (column[static_cast<std::ptrdiff_t>(rows[i]) * step] - less) * times;
    }
  }
}

HWY_INLINE double squared_distance(const double* a, const double* b, std::size_t stride) {
  const auto gap = [&](std::size_t j)
                       HWY_ATTR { return hn::Sub(hn::Load(kD, a + j), hn::Load(kD, b + j)); };
  V sum = hn::Zero(kD);
  std::size_t j = 0;
  if (stride >= 4 * kN) {
    V more[3] = {sum, sum, sum};
    for (; j + (4 * kN) <= stride; j += 4 * kN) {
      sum = hn::MulAdd(gap(j), gap(j), sum);
      for (std::size_t u = 0; u < 3; ++u) {
        const V g = gap(j + ((u + 1) * kN));
        more[u] = hn::MulAdd(g, g, more[u]);
      }
    }
    sum = hn::Add(hn::Add(sum, more[0]), hn::Add(more[1], more[2]));
  }
  for (; j < stride; j += kN) sum = hn::MulAdd(gap(j), gap(j), sum);
  return hn::ReduceSum(kD, sum);
}

HWY_INLINE V weight_of(const double* weights, std::size_t i, double sign = 1.0) {
  return hn::Set(kD, weights != nullptr ? sign * weights[i] : sign);
}

void load_rows(const MatrixView& x, Selection rows, const double* shift, const double* scale,
               double* out) {
  const bool contiguous = x.col_stride == 1 || x.cols == 1;
  if (x.scalar == Scalar::float32) {
    (contiguous ? load_contiguous<float> : load_strided<float>)(x, rows, shift, scale, out);
  } else {
    (contiguous ? load_contiguous<double> : load_strided<double>)(x, rows, shift, scale, out);
  }
}

void scan_columns(Block rows, const double* weights, const double* pivot, double* summary) {
  const std::size_t stride = rows.stride();
  for (std::size_t j = 0; j < rows.cols; j += kN) {
    double* at = summary + j;
    const V middle = hn::Load(kD, pivot + j);
    V low = hn::Load(kD, at);
    V high = hn::Load(kD, at + stride);
    V sum = hn::Zero(kD);
    V squares = hn::Zero(kD);
    for (std::size_t i = 0; i < rows.rows; ++i) {
      const V x = hn::Load(kD, rows.data + (i * stride) + j);
      const V offset = hn::Sub(x, middle);
      const V weighted = weights != nullptr ? hn::Mul(offset, weight_of(weights, i)) : offset;
      low = hn::Min(low, x);
      high = hn::Max(high, x);
      sum = hn::Add(sum, weighted);
      squares = hn::MulAdd(weighted, offset, squares);
    }
    hn::Store(low, kD, at);
    hn::Store(high, kD, at + stride);
    hn::Store(hn::Add(sum, hn::Load(kD, at + (2 * stride))), kD, at + (2 * stride));
    hn::Store(hn::Add(squares, hn::Load(kD, at + (3 * stride))), kD, at + (3 * stride));
  }
}

void add_offsets(Block rows, const Label* labels, const double* weights, double sign, Block centers,
                 double* HWY_RESTRICT sums) {
  const std::size_t stride = rows.stride();
  for (std::size_t i = 0; i < rows.rows; ++i) {
    const std::size_t at = static_cast<std::size_t>(labels[i]) * stride;
    const V weight = weight_of(weights, i, sign);
    for (std::size_t j = 0; j < rows.cols; j += kN) {
      const V offset = hn::Sub(hn::Load(kD, rows.row(i) + j), hn::Load(kD, centers.data + at + j));
      hn::Store(hn::MulAdd(weight, offset, hn::Load(kD, sums + at + j)), kD, sums + at + j);
    }
  }
}

void own_distances(Block rows, const Label* labels, Block centers, double* out) {
  for (std::size_t i = 0; i < rows.rows; ++i) {
    out[i] = squared_distance(rows.row(i), centers.row(static_cast<std::size_t>(labels[i])),
                              rows.stride());
  }
}

void meeting_distances(Block rows, Block centers, std::span<const Meeting> meetings, double* out) {
  for (const Meeting meeting : meetings) {
    *out++ = squared_distance(rows.row(meeting.row),
                              centers.row(static_cast<std::size_t>(meeting.center)), rows.stride());
  }
}

void all_distances(Block rows, Block centers, double* out) {
  for (std::size_t j = 0; j < centers.rows; ++j) {
    for (std::size_t i = 0; i < rows.rows; ++i) {
      out[(i * centers.rows) + j] = squared_distance(rows.row(i), centers.row(j), rows.stride());
    }
  }
}

}  // namespace
}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kwise::kernels {

void load_rows(const MatrixView& x, Selection rows, const double* shift, const double* scale,
               double* out) {
  KWISE_DISPATCH(load_rows)(x, rows, shift, scale, out);
}

void scan_columns(Block rows, const double* weights, const double* pivot, double* summary) {
  KWISE_DISPATCH(scan_columns)(rows, weights, pivot, summary);
}

void add_offsets(Block rows, const Label* labels, const double* weights, double sign, Block centers,
                 double* sums) {
  KWISE_DISPATCH(add_offsets)(rows, labels, weights, sign, centers, sums);
}

void own_distances(Block rows, const Label* labels, Block centers, double* out) {
  KWISE_DISPATCH(own_distances)(rows, labels, centers, out);
}

void meeting_distances(Block rows, Block centers, std::span<const Meeting> meetings, double* out) {
  KWISE_DISPATCH(meeting_distances)(rows, centers, meetings, out);
}

void all_distances(Block rows, Block centers, double* out) {
  KWISE_DISPATCH(all_distances)(rows, centers, out);
}

}  // namespace kwise::kernels
#endif
