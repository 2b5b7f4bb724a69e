#include "kernels/scan.hpp"

#include <algorithm>
#include <limits>

#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/scan.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

std::size_t relax(const Frontier& frontier, Range rows, std::span<const double> point,
                  std::int64_t id) {
  const hn::ScalableTag<double> d;
  const hn::ScalableTag<std::int64_t> ints;
  constexpr std::size_t kN = hn::MaxLanes(d);
  const auto infinity = hn::Set(d, std::numeric_limits<double>::infinity());
  auto least = infinity;
  auto least_at = hn::Zero(ints);
  for (std::size_t at = rows.begin; at < rows.end; at += kN) {
    const std::size_t count = std::min(kN, rows.end - at);
    const auto load = [&](const double* from) HWY_ATTR {
      return count == kN ? hn::LoadU(d, from) : hn::LoadNOr(infinity, d, from, count);
    };
    auto gap = hn::Zero(d);
    for (std::size_t j = 0; j < point.size(); ++j) {
      gap = hn::Max(gap, hn::AbsDiff(load(frontier.columns + (j * frontier.stride) + at),
                                     hn::Set(d, point[j])));
    }
    const auto old = load(frontier.gaps + at);
    if (const auto closer = hn::Lt(gap, old); !hn::AllFalse(d, closer)) {
      hn::BlendedStore(gap, closer, d, frontier.gaps + at);
      hn::BlendedStore(hn::Set(ints, id), hn::RebindMask(ints, closer), ints,
                       frontier.partners + at);
    }
    gap = hn::Min(gap, old);
    least_at =
        hn::IfThenElse(hn::RebindMask(ints, hn::Lt(gap, least)), hn::Iota(ints, at), least_at);
    least = hn::Min(least, gap);
  }
  const auto lowest = hn::RebindMask(ints, hn::Eq(least, hn::MinOfLanes(d, least)));
  return static_cast<std::size_t>(hn::ReduceMin(
      ints, hn::IfThenElse(lowest, least_at, hn::Set(ints, static_cast<std::int64_t>(rows.end)))));
}

Hits next_within(const Roots& roots, Range rows, const float* query, float inverse_weight,
                 float bar) {
  const hn::ScalableTag<float> f;
  constexpr std::size_t kN = hn::MaxLanes(f);
  constexpr std::size_t kRows = Roots::kStep;
  constexpr std::size_t kVectors = kRows / kN;
  const std::size_t cols = roots.cols;
  // What float rounding of the roots and of their sum can add, relatively and absolutely.
  const auto twice = hn::Set(f, 2 * std::max(0.0F, 0.999F - (1.2e-7F * static_cast<float>(cols))));
  const auto slack = hn::Set(f, 1e-10F);
  for (std::size_t first = rows.begin / kRows * kRows; first < rows.end; first += kRows) {
    const float* panels = roots.cells + (first * cols);
    hn::Vec<decltype(f)> squares[kVectors];
    HWY_UNROLL(8)
    for (std::size_t v = 0; v < kVectors; ++v) squares[v] = hn::Zero(f);
    for (std::size_t j = 0; j < cols; ++j) {
      HWY_UNROLL(8)
      for (std::size_t v = 0; v < kVectors; ++v) {
        const std::size_t at =
            ((((v * kN / Roots::kPanel) * cols) + j) * Roots::kPanel) + (v * kN % Roots::kPanel);
        const auto gap = hn::Sub(hn::Load(f, panels + at), hn::Set(f, query[j]));
        squares[v] = hn::MulAdd(gap, gap, squares[v]);
      }
    }
    std::uint64_t hits = 0;
    HWY_UNROLL(8)
    for (std::size_t v = 0; v < kVectors; ++v) {
      const std::size_t at = first + (v * kN);
      const auto divisor =
          hn::Add(hn::LoadU(f, roots.inverse_weights + at), hn::Set(f, inverse_weight));
      const auto limit = hn::MulAdd(hn::Set(f, bar), divisor, slack);
      hits |= hn::BitsFromMask(f, hn::Le(hn::Mul(squares[v], twice), limit)) << (v * kN);
    }
    if (hits == 0) continue;
    hits &= (std::uint64_t{1} << std::min(kRows, rows.end - first)) - 1;
    hits &= ~std::uint64_t{0} << (std::max(first, rows.begin) - first);
    if (hits != 0) return {first, static_cast<std::uint32_t>(hits)};
  }
  return {};
}

}  // namespace
}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kwise::kernels {

std::size_t relax(const Frontier& frontier, Range rows, std::span<const double> point,
                  std::int64_t id) {
  return KWISE_DISPATCH(relax)(frontier, rows, point, id);
}

Hits next_within(const Roots& roots, Range rows, const float* query, float inverse_weight,
                 float bar) {
  return KWISE_DISPATCH(next_within)(roots, rows, query, inverse_weight, bar);
}

}  // namespace kwise::kernels
#endif
