#include "kernels/codes.hpp"

#include <algorithm>
#include <type_traits>

#include "kernels/dispatch.hpp"
#include "kernels/rows.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/codes.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/highway.h"
#include "kernels/batch-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<float> kF;
using VF = hn::Vec<decltype(kF)>;
constexpr std::size_t kN = hn::MaxLanes(kF);
constexpr std::size_t kRows = 4;

/// Each row's `count` cells from column j on, in the frame.
template <class Rows>
HWY_INLINE void load_in_frame(const Rows& batch, const Frame& frame, std::size_t j,
                              std::size_t count, VF (&values)[kRows]) {
  if constexpr (std::is_same_v<typename Rows::Cell, float>) {
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < kRows; ++i) {
      values[i] =
          hn::Mul(hn::Sub(batch.cells(kF, i, j, count), hn::LoadU(kF, frame.float_origin + j)),
                  hn::LoadU(kF, frame.float_scale + j));
    }
  } else {
    const Doubles d;
    const auto narrowed = [&](hn::Vec<Doubles> value, std::size_t at) HWY_ATTR {
      return hn::DemoteTo(
          hn::Half<decltype(kF)>(),
          hn::Mul(hn::Sub(value, hn::Load(d, frame.origin + at)), hn::Set(d, frame.unit)));
    };
    hn::Vec<Doubles> wide[kRows];
    batch.load(j, count, wide);
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < kRows; ++i)
      values[i] = hn::ZeroExtendVector(kF, narrowed(wide[i], j));
    if (count <= kDoubles) return;
    batch.load(j + kDoubles, count - kDoubles, wide);
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < kRows; ++i) {
      values[i] = hn::Combine(kF, narrowed(wide[i], j + kDoubles), hn::LowerHalf(values[i]));
    }
  }
}

/// Writes the batch's rows in the frame, and returns vectors that sum to their squared lengths.
template <class Rows>
HWY_INLINE void place(const Rows& batch, const Frame& frame, std::size_t cols,
                      float* HWY_RESTRICT placed, VF* squares) {
  VF sums[kRows] = {hn::Zero(kF), hn::Zero(kF), hn::Zero(kF), hn::Zero(kF)};
  by_vectors<kN>(cols, [&](std::size_t j, std::size_t count) HWY_ATTR {
    VF values[kRows];
    load_in_frame(batch, frame, j, count, values);
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < kRows; ++i) {
      sums[i] = hn::MulAdd(values[i], values[i], sums[i]);
      hn::Store(values[i], kF, placed + (i * packed(cols)) + j);
    }
  });
  HWY_UNROLL(4)
  for (std::size_t i = 0; i < kRows; ++i) squares[i] = sums[i];
}

/// Writes row * factor as one direction. Whole vectors may spill into the `room` of later rows.
HWY_INLINE void round_row(const float* row, std::size_t cols, float factor,
                          std::int16_t* HWY_RESTRICT direction, std::size_t room) {
  const hn::Rebind<std::int16_t, decltype(kF)> shorts;
  std::size_t j = 0;
  for (; j < cols; j += kN) {
    const auto code = hn::NearestInt(hn::Mul(hn::Load(kF, row + j), hn::Set(kF, factor)));
    store_some(hn::DemoteTo(shorts, code), shorts, direction + j, room - j);
  }
  for (; j < Codes::stride_for(cols); j += kN) hn::StoreU(hn::Zero(shorts), shorts, direction + j);
}

HWY_FLATTEN bool encode(const Source& rows, const Frame& frame, std::int16_t* directions,
                        float* lengths) {
  const std::size_t cols = rows.table.cols;
  const std::size_t stride = Codes::stride_for(cols);
  // Short rows share one vector of square roots; long ones must stay in the first-level cache.
  const std::size_t group = cols <= 256 ? kN : kRows;
  Buffer<float> placed(group * packed(cols));
  VF squares[kN];
  for (VF& square : squares) square = hn::Zero(kF);
  bool finite = true;
  with_batch<kRows>(rows, [&](auto batch) HWY_ATTR {
    for (std::size_t first = 0; first < rows.size(); first += group) {
      const std::size_t size = std::min(group, rows.size() - first);
      for (std::size_t i = 0; i < size; i += kRows) {
        batch.seek(first + i);
        place(batch, frame, cols, &placed[i * packed(cols)], squares + i);
      }
      const VF length = hn::Sqrt(lane_sums(kF, squares));
      const auto usable = hn::Lt(length, hn::Inf(kF));
      finite = finite && hn::AllTrue(kF, usable);
      const VF cap = hn::Set(kF, Codes::kLongest);
      store_some(hn::IfThenElse(usable, hn::Min(length, cap), cap), kF, lengths + first, size);
      HWY_ALIGN float factors[kN];
      hn::Store(hn::Div(hn::Set(kF, Codes::kLength), hn::Max(length, hn::Set(kF, 1e-18F))), kF,
                factors);
      for (std::size_t i = 0; i < size; ++i) {
        round_row(&placed[i * packed(cols)], cols, factors[i], directions + ((first + i) * stride),
                  (rows.size() - first - i) * stride);
      }
    }
  });
  return finite;
}

}  // namespace
}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kwise::kernels {

bool encode(const Source& rows, const Frame& frame, std::int16_t* directions, float* lengths) {
  return KWISE_DISPATCH(encode)(rows, frame, directions, lengths);
}

}  // namespace kwise::kernels
#endif
