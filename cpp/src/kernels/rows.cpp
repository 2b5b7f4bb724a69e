#include "kernels/rows.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/rows.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/cache_control.h"
#include "hwy/highway.h"
#include "kernels/transpose-inl.hpp"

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
  constexpr std::size_t kLine = 64 / sizeof(T);
  const std::size_t cols = x.cols;
  const std::size_t stride = padded(cols);
  const T* cells = static_cast<const T*>(x.data);
  const std::ptrdiff_t step = x.row_stride;
  const auto row_at = [&](std::size_t i) {
    return cells + (static_cast<std::ptrdiff_t>(rows[i]) * step);
  };
  // Asking for the next block now lets it arrive while the caller works on this one.
  std::ptrdiff_t ahead =
      rows.first + (2 * rows.count) <= x.rows ? static_cast<std::ptrdiff_t>(rows.count) * step : 0;
  if (std::cmp_equal(step, cols)) ahead = std::min<std::ptrdiff_t>(ahead, 96 * kLine);
  if (rows.ids != nullptr) {
    // Scattered rows defeat the hardware prefetcher; asking for all at once overlaps the misses.
    ahead = 0;
    for (std::size_t i = 0; i < rows.count; ++i) {
      for (std::size_t j = 0; j < std::min(cols, 32 * kLine); j += kLine)
        hwy::Prefetch(row_at(i) + j);
      hwy::Prefetch(row_at(i) + cols - 1);
    }
  }
  const auto scaled = [&](V v, std::size_t j) HWY_ATTR {
    return hn::Mul(hn::Sub(v, hn::Load(kD, shift + j)), hn::Load(kD, scale + j));
  };
  const std::size_t whole = cols / kN * kN;
  for (std::size_t i = 0; whole > 0 && i < rows.count; ++i) {
    const T* row = row_at(i);
    for (std::size_t j = 0; j < whole; j += kN) {
      hwy::Prefetch(row + ahead + j);
      hn::Store(scaled(load_wide(row + j, kN), j), kD, out + (i * stride) + j);
    }
  }
  for (std::size_t j = whole; j < stride; j += kN) {
    const std::size_t rest = j == whole ? cols - whole : 0;
    for (std::size_t i = 0; i < rows.count; ++i) {
      const T* tail = row_at(i) + whole;
      hwy::Prefetch(row_at(i) + ahead);
      hn::Store(rest > 0 ? scaled(load_wide(tail, rest), j) : hn::Zero(kD), kD,
                out + (i * stride) + j);
    }
  }
}

template <class T>
void load_strided(const MatrixView& x, Selection rows, const double* shift, const double* scale,
                  double* HWY_RESTRICT out) {
  const std::size_t stride = padded(x.cols);
  const std::ptrdiff_t step = x.row_stride;
  const auto column = [&](std::size_t j) {
    return static_cast<const T*>(x.data) +
           (static_cast<std::ptrdiff_t>(std::min(j, x.cols - 1)) * x.col_stride);
  };
  // Consecutive rows of a column-major table are read a square at a time.
  const std::size_t squared = rows.ids == nullptr && step == 1 ? rows.count / kN * kN : 0;
  for (std::size_t j = 0; j < stride; j += kN) {
    const T* columns[kN];
    const T* later[kN];
    for (std::size_t c = 0; c < kN; ++c) {
      columns[c] = column(j + c);
      later[c] = column(j + c + (2 * kN));
    }
    const auto put = [&](V v, std::size_t i) HWY_ATTR {
      hn::Store(hn::Mul(hn::Sub(v, hn::Load(kD, shift + j)), hn::Load(kD, scale + j)), kD,
                out + (i * stride) + j);
    };
    for (std::size_t i = 0; i < squared; i += kN) {
      V square[kN];
      HWY_UNROLL(8)
      for (std::size_t c = 0; c < kN; ++c) {
        square[c] = hn::Zero(kD);
        if (j + c >= x.cols) continue;
        hwy::Prefetch(columns[c] + std::min(rows.first + rows.count + i, x.rows - 1));
        square[c] = load_wide(columns[c] + rows.first + i, kN);
      }
      transpose(kD, square);
      HWY_UNROLL(8)
      for (std::size_t r = 0; r < kN; ++r) put(square[r], i + r);
    }
    for (std::size_t i = squared; i < rows.count; ++i) {
      const std::ptrdiff_t at = static_cast<std::ptrdiff_t>(rows[i]) * step;
      HWY_UNROLL(8)
      for (std::size_t c = 0; c < kN; ++c) {
        hwy::Prefetch(later[c] + at);
        out[(i * stride) + j + c] = j + c < x.cols ? columns[c][at] : 0.0;
      }
    }
    for (std::size_t i = squared; i < rows.count; ++i) put(hn::Load(kD, out + (i * stride) + j), i);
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

bool nearest_exactly(Block rows, Block centers, Label* labels) {
  const std::size_t stride = rows.stride();
  double total = 0;
  for (std::size_t i = 0; i < rows.rows; ++i) {
    double least = squared_distance(rows.row(i), centers.data, stride);
    total += least;
    std::size_t nearest = 0;
    for (std::size_t j = 1; j < centers.rows; ++j) {
      const double square = squared_distance(rows.row(i), centers.row(j), stride);
      nearest += static_cast<std::size_t>(square < least) * (j - nearest);
      least = std::min(least, square);
    }
    labels[i] = static_cast<Label>(nearest);
  }
  return hwy::ScalarIsFinite(total);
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

bool nearest_exactly(Block rows, Block centers, Label* labels) {
  return KWISE_DISPATCH(nearest_exactly)(rows, centers, labels);
}

}  // namespace kwise::kernels
#endif
