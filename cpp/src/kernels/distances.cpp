#include "kernels/distances.hpp"

#include <algorithm>

#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/distances.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/highway.h"
#include "kernels/batch-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {
namespace {

using V = hn::Vec<Doubles>;
constexpr Doubles kD;

/// Lane i is the squared distance between the batch's row i and the padded row center(i).
template <class Rows, class Center>
HWY_INLINE V squares(const Rows& batch, std::size_t cols, const Center& center) {
  V sums[kDoubles];
  HWY_UNROLL(8)
  for (std::size_t i = 0; i < kDoubles; ++i) sums[i] = hn::Zero(kD);
  by_vectors<kDoubles>(cols, [&](std::size_t j, std::size_t count) HWY_ATTR {
    V values[kDoubles];
    batch.load(j, count, values);
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < kDoubles; ++i) {
      const V gap = hn::Sub(values[i], hn::Load(kD, center(i) + j));
      sums[i] = hn::MulAdd(gap, gap, sums[i]);
    }
  });
  return lane_sums(kD, sums);
}

HWY_FLATTEN void own_distances(const Source& rows, const Label* labels, Block centers,
                               double* out) {
  with_batch<kDoubles>(rows, [&](auto batch) HWY_ATTR {
    for (std::size_t first = 0; first < rows.size(); first += kDoubles) {
      const std::size_t size = batch.seek(first);
      const double* own[kDoubles];
      HWY_UNROLL(8)
      for (std::size_t i = 0; i < kDoubles; ++i) {
        own[i] = centers.row(static_cast<std::size_t>(labels[first + std::min(i, size - 1)]));
      }
      store_some(squares(batch, centers.cols, [&](std::size_t i) { return own[i]; }), kD,
                 out + first, size);
    }
  });
}

HWY_FLATTEN void all_distances(const Source& rows, Block centers, double* out) {
  with_batch<kDoubles>(rows, [&](auto batch) HWY_ATTR {
    for (std::size_t first = 0; first < rows.size(); first += kDoubles) {
      const std::size_t size = batch.seek(first);
      for (std::size_t c = 0; c < centers.rows; ++c) {
        HWY_ALIGN double found[kDoubles];
        hn::Store(squares(batch, centers.cols, [&](std::size_t) { return centers.row(c); }), kD,
                  found);
        for (std::size_t i = 0; i < size; ++i) out[((first + i) * centers.rows) + c] = found[i];
      }
    }
  });
}

HWY_FLATTEN bool nearest_exactly(const Source& rows, Block centers, Label* labels) {
  const hn::Rebind<Label, Doubles> ints;
  V total = hn::Zero(kD);
  with_batch<kDoubles>(rows, [&](auto batch) HWY_ATTR {
    for (std::size_t first = 0; first < rows.size(); first += kDoubles) {
      const std::size_t size = batch.seek(first);
      V least = hn::Inf(kD);
      V nearest = hn::Zero(kD);
      for (std::size_t c = 0; c < centers.rows; ++c) {
        const V found = squares(batch, centers.cols, [&](std::size_t) { return centers.row(c); });
        nearest =
            hn::IfThenElse(hn::Lt(found, least), hn::Set(kD, static_cast<double>(c)), nearest);
        least = hn::Min(least, found);
        total = hn::Add(total, found);
      }
      store_some(hn::DemoteInRangeTo(ints, nearest), ints, labels + first, size);
    }
  });
  return hn::AllTrue(kD, hn::IsFinite(total));
}

}  // namespace
}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kwise::kernels {

void own_distances(const Source& rows, const Label* labels, Block centers, double* out) {
  KWISE_DISPATCH(own_distances)(rows, labels, centers, out);
}

void all_distances(const Source& rows, Block centers, double* out) {
  KWISE_DISPATCH(all_distances)(rows, centers, out);
}

bool nearest_exactly(const Source& rows, Block centers, Label* labels) {
  return KWISE_DISPATCH(nearest_exactly)(rows, centers, labels);
}

}  // namespace kwise::kernels
#endif
