#include "kernels/rows.hpp"

#include <algorithm>

#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/rows.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/highway.h"
#include "kernels/batch-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {
namespace {

using V = hn::Vec<Doubles>;
constexpr Doubles kD;

/// Consecutive rows of a column-major table are turned a square at a time.
template <class T>
HWY_INLINE void pack_squares(const MatrixView& x, Selection rows, T* HWY_RESTRICT out) {
  const hn::ScalableTag<T> tag;
  constexpr std::size_t kN = hn::MaxLanes(tag);
  const std::ptrdiff_t step = x.col_stride;
  const std::size_t stride = packed(x.cols);
  // The next rows arrive while the caller works on these.
  const std::size_t lead = std::min(rows.count, x.rows - rows.first - rows.count);
  by_vectors<kN>(x.cols, [&](std::size_t j, std::size_t width) HWY_ATTR {
    const T* first =
        static_cast<const T*>(x.data) + (static_cast<std::ptrdiff_t>(j) * step) + rows.first;
    const auto column = [&](std::size_t c) {
      return first + (static_cast<std::ptrdiff_t>(c) * step);
    };
    by_vectors<kN>(rows.count, [&](std::size_t i, std::size_t height) HWY_ATTR {
      hn::Vec<decltype(tag)> square[kN];
      HWY_UNROLL(16)
      for (std::size_t c = 0; c < kN; ++c) {
        square[c] = hn::Zero(tag);
        if (c >= width) continue;
        hwy::Prefetch(column(c) + i + lead);
        square[c] = load_some(tag, column(c) + i, height);
      }
      transpose(tag, square);
      HWY_UNROLL(16)
      for (std::size_t r = 0; r < kN; ++r) {
        if (r < height) hn::Store(square[r], tag, out + ((i + r) * stride) + j);
      }
    });
  });
}

template <class T>
HWY_INLINE void pack_cells(const MatrixView x, Selection rows, T* HWY_RESTRICT out) {
  constexpr std::ptrdiff_t kLead = 16;
  for (std::size_t j = 0; j < x.cols; ++j) {
    const T* column =
        static_cast<const T*>(x.data) + (static_cast<std::ptrdiff_t>(j) * x.col_stride);
    const T* later = j + kLead < x.cols ? column + (kLead * x.col_stride) : column;
    for (std::size_t i = 0; i < rows.count; ++i) {
      const std::ptrdiff_t at = static_cast<std::ptrdiff_t>(rows[i]) * x.row_stride;
      hwy::Prefetch(later + at);
      out[(i * packed(x.cols)) + j] = column[at];
    }
  }
}

template <class T>
HWY_FLATTEN void pack(const MatrixView& x, Selection rows, void* out) {
  if (rows.ids == nullptr && x.row_stride == 1) {
    pack_squares(x, rows, static_cast<T*>(out));
  } else {
    pack_cells(x, rows, static_cast<T*>(out));
  }
}

HWY_FLATTEN void load_rows(const Source& rows, double* HWY_RESTRICT out) {
  const std::size_t cols = rows.table.cols;
  with_batch<1>(rows, [&](auto batch) HWY_ATTR {
    for (std::size_t i = 0; i < rows.size(); ++i, out += padded(cols)) {
      batch.seek(i);
      for (std::size_t j = padded(cols) - 8; j < padded(cols); j += kDoubles) {
        hn::Store(hn::Zero(kD), kD, out + j);
      }
      by_vectors<kDoubles>(cols, [&](std::size_t j, std::size_t count) HWY_ATTR {
        V values[1];
        batch.load(j, count, values);
        hn::Store(values[0], kD, out + j);
      });
    }
  });
}

/// The factors of a batch's rows: 0 for those that repeat its last.
template <std::size_t Rows>
HWY_INLINE void weigh(const double* weights, std::size_t first, std::size_t size, double sign,
                      V (&factors)[Rows]) {
  HWY_UNROLL(8)
  for (std::size_t i = 0; i < Rows; ++i) factors[i] = hn::Set(kD, sign);
  if (weights == nullptr && size == Rows) return;
  HWY_UNROLL(8)
  for (std::size_t i = 0; i < Rows; ++i) {
    if (i >= size) {
      factors[i] = hn::Zero(kD);
    } else if (weights != nullptr) {
      factors[i] = hn::Set(kD, sign * weights[first + i]);
    }
  }
}

HWY_FLATTEN void scan_columns(const Source& rows, const double* weights, const double* pivot,
                              double* HWY_RESTRICT summary) {
  constexpr std::size_t kRows = HWY_REGISTERS >= 32 ? 8 : 4;
  const std::size_t stride = padded(rows.table.cols);
  with_batch<kRows>(rows, [&](auto batch) HWY_ATTR {
    for (std::size_t first = 0; first < rows.size(); first += kRows) {
      V factors[kRows];
      weigh(weights, first, batch.seek(first), 1.0, factors);
      by_vectors<kDoubles>(rows.table.cols, [&](std::size_t j, std::size_t count) HWY_ATTR {
        V values[kRows];
        batch.load(j, count, values);
        V low = values[0];
        V high = values[0];
        V sum = hn::Zero(kD);
        V squares = hn::Zero(kD);
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < kRows; ++i) {
          const V offset = hn::Sub(values[i], hn::Load(kD, pivot + j));
          const V weighted = hn::Mul(offset, factors[i]);
          low = hn::Min(low, values[i]);
          high = hn::Max(high, values[i]);
          sum = hn::Add(sum, weighted);
          squares = hn::MulAdd(weighted, offset, squares);
        }
        double* at = summary + j;
        hn::Store(hn::Min(low, hn::Load(kD, at)), kD, at);
        hn::Store(hn::Max(high, hn::Load(kD, at + stride)), kD, at + stride);
        hn::Store(hn::Add(sum, hn::Load(kD, at + (2 * stride))), kD, at + (2 * stride));
        hn::Store(hn::Add(squares, hn::Load(kD, at + (3 * stride))), kD, at + (3 * stride));
      });
    }
  });
}

HWY_FLATTEN void add_offsets(const Source& rows, const Label* labels, const double* weights,
                             double sign, Block centers, double* HWY_RESTRICT sums) {
  constexpr std::size_t kRows = 4;
  with_batch<kRows>(rows, [&](auto batch) HWY_ATTR {
    for (std::size_t first = 0; first < rows.size(); first += kRows) {
      const std::size_t size = batch.seek(first);
      V factors[kRows];
      weigh(weights, first, size, sign, factors);
      std::size_t starts[kRows];
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < kRows; ++i) {
        starts[i] =
            static_cast<std::size_t>(labels[first + std::min(i, size - 1)]) * centers.stride();
      }
      by_vectors<kDoubles>(centers.cols, [&](std::size_t j, std::size_t count) HWY_ATTR {
        V values[kRows];
        batch.load(j, count, values);
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < kRows; ++i) {
          const std::size_t at = starts[i] + j;
          const V offset = hn::Sub(values[i], hn::Load(kD, centers.data + at));
          hn::Store(hn::MulAdd(factors[i], offset, hn::Load(kD, sums + at)), kD, sums + at);
        }
      });
    }
  });
}

}  // namespace
}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kwise::kernels {

void pack_rows(const MatrixView& x, Selection rows, void* out) {
  KWISE_DISPATCH_IF(x.scalar == Scalar::float32, pack<float>, pack<double>)(x, rows, out);
}

void load_rows(const Source& rows, double* out) { KWISE_DISPATCH(load_rows)(rows, out); }

void scan_columns(const Source& rows, const double* weights, const double* pivot, double* summary) {
  KWISE_DISPATCH(scan_columns)(rows, weights, pivot, summary);
}

void add_offsets(const Source& rows, const Label* labels, const double* weights, double sign,
                 Block centers, double* sums) {
  KWISE_DISPATCH(add_offsets)(rows, labels, weights, sign, centers, sums);
}

}  // namespace kwise::kernels
#endif
