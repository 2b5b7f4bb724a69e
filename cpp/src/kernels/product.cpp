#include "kernels/product.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/product.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

constexpr hn::ScalableTag<double> kD;
constexpr std::size_t kN = hn::MaxLanes(kD);
constexpr std::size_t kRows = 4;
constexpr std::size_t kMostVectors = HWY_REGISTERS >= 32 ? 5 : 3;

/// out (+)= left b, where left(i, t) = left[i * row_step + t * inner_step].
struct Product {
  const double* left;
  std::size_t rows;
  std::size_t row_step;
  std::size_t inner_step;
  Block b;
  double* out;
  bool accumulate;
  bool symmetric;
};

template <std::size_t Vectors>
void product_columns(const Product& p, std::size_t column) {
  const std::size_t stride = p.b.stride();
  const std::size_t rows = p.symmetric ? std::min(p.rows, column + (Vectors * kN)) : p.rows;
  for (std::size_t first = 0; first < rows; first += kRows) {
    const double* left[kRows];
    hn::Vec<decltype(kD)> sums[kRows][Vectors];
    HWY_UNROLL(4)
    for (std::size_t r = 0; r < kRows; ++r) {
      left[r] = p.left + (std::min(first + r, rows - 1) * p.row_step);
      HWY_UNROLL(8)
      for (std::size_t v = 0; v < Vectors; ++v) sums[r][v] = hn::Zero(kD);
    }
    const double* right = p.b.data + column;
    HWY_UNROLL(1)
    for (std::size_t t = 0, at = 0; t < p.b.rows; ++t, at += p.inner_step, right += stride) {
      HWY_UNROLL(4)
      for (std::size_t r = 0; r < kRows; ++r) {
        const auto factor = hn::Set(kD, left[r][at]);
        HWY_UNROLL(8)
        for (std::size_t v = 0; v < Vectors; ++v) {
          sums[r][v] = hn::MulAdd(factor, hn::Load(kD, right + (v * kN)), sums[r][v]);
        }
      }
    }
    HWY_UNROLL(4)
    for (std::size_t r = 0; r < kRows; ++r) {
      if (first + r >= rows) break;
      HWY_UNROLL(8)
      for (std::size_t v = 0; v < Vectors; ++v) {
        double* to = p.out + ((first + r) * stride) + column + (v * kN);
        hn::Store(p.accumulate ? hn::Add(sums[r][v], hn::Load(kD, to)) : sums[r][v], kD, to);
      }
    }
  }
}

template <std::size_t Vectors = kMostVectors>
void product_from(const Product& p, std::size_t column) {
  // A sum leaves the padding as it is.
  const std::size_t end = p.accumulate ? hwy::RoundUpTo(p.b.cols, kN) : p.b.stride();
  for (; column + (Vectors * kN) <= end; column += Vectors * kN) {
    product_columns<Vectors>(p, column);
  }
  if constexpr (Vectors > 1) product_from<Vectors - 1>(p, column);
}

template <std::size_t Vectors = 4>
void combine_from(Block b, std::span<const std::uint32_t> ids, const double* factors, double* out,
                  std::size_t column) {
  for (; column + (Vectors * kN) <= b.stride(); column += Vectors * kN) {
    hn::Vec<decltype(kD)> sums[Vectors];
    HWY_UNROLL(4)
    for (std::size_t v = 0; v < Vectors; ++v) sums[v] = hn::Zero(kD);
    for (std::size_t e = 0; e < ids.size(); ++e) {
      HWY_UNROLL(4)
      for (std::size_t v = 0; v < Vectors; ++v) {
        sums[v] = hn::MulAdd(hn::Set(kD, factors[e]),
                             hn::Load(kD, b.row(ids[e]) + column + (v * kN)), sums[v]);
      }
    }
    HWY_UNROLL(4)
    for (std::size_t v = 0; v < Vectors; ++v) hn::Store(sums[v], kD, out + column + (v * kN));
  }
  if constexpr (Vectors > 1) combine_from<Vectors - 1>(b, ids, factors, out, column);
}

void combine_rows(Block b, std::span<const std::uint32_t> ids, const double* factors, double* out) {
  combine_from(b, ids, factors, out, 0);
}

void multiply(Block a, Block b, double* out) {
  product_from({a.data, a.rows, a.stride(), 1, b, out, false, false}, 0);
}

void add_cross_products(Block a, Block b, double* out, bool symmetric) {
  product_from({a.data, a.cols, 1, a.stride(), b, out, true, symmetric}, 0);
}

void add_scatter(Block rows, std::span<const std::uint32_t> ids, const double* weights,
                 const double* center, double* out) {
  constexpr std::size_t kBatch = 64;
  const std::size_t stride = rows.stride();
  Buffer<double> offsets(kBatch * stride);
  for (std::size_t first = 0; first < ids.size(); first += kBatch) {
    const Block batch{offsets.data(), std::min(kBatch, ids.size() - first), rows.cols};
    for (std::size_t i = 0; i < batch.rows; ++i) {
      const auto root = hn::Set(kD, std::sqrt(weights[first + i]));
      const double* row = rows.row(ids[first + i]);
      for (std::size_t j = 0; j < rows.cols; j += kN) {
        hn::Store(hn::Mul(root, hn::Sub(hn::Load(kD, row + j), hn::Load(kD, center + j))), kD,
                  &offsets[(i * stride) + j]);
      }
    }
    add_cross_products(batch, batch, out, true);
  }
}

}  // namespace
}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kwise::kernels {

void multiply(Block a, Block b, double* out) { KWISE_DISPATCH(multiply)(a, b, out); }

void add_cross_products(Block a, Block b, double* out, bool symmetric) {
  KWISE_DISPATCH(add_cross_products)(a, b, out, symmetric);
}

void add_scatter(Block rows, std::span<const std::uint32_t> ids, const double* weights,
                 const double* center, double* out) {
  KWISE_DISPATCH(add_scatter)(rows, ids, weights, center, out);
}

void combine_rows(Block b, std::span<const std::uint32_t> ids, const double* factors, double* out) {
  KWISE_DISPATCH(combine_rows)(b, ids, factors, out);
}

}  // namespace kwise::kernels
#endif
