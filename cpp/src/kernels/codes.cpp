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

/// Each row's `count` cells from column j on, in the frame.
template <class Rows, std::size_t Count>
HWY_INLINE void load_in_frame(const Rows& batch, const Frame& frame, std::size_t j,
                              std::size_t count, VF (&values)[Count]) {
  if constexpr (std::is_same_v<typename Rows::Cell, float>) {
    const VF origin = hn::LoadU(kF, frame.float_origin + j);
    const VF scale = hn::LoadU(kF, frame.float_scale + j);
    HWY_UNROLL(16)
    for (std::size_t i = 0; i < Count; ++i) {
      values[i] = hn::Mul(hn::Sub(batch.cells(kF, i, j, count), origin), scale);
    }
  } else {
    const Doubles d;
    const auto narrowed = [&](hn::Vec<Doubles> value, std::size_t at) HWY_ATTR {
      return hn::DemoteTo(
          hn::Half<decltype(kF)>(),
          hn::Mul(hn::Sub(value, hn::Load(d, frame.origin + at)), hn::Set(d, frame.unit)));
    };
    hn::Vec<Doubles> wide[Count];
    batch.load(j, count, wide);
    HWY_UNROLL(16)
    for (std::size_t i = 0; i < Count; ++i)
      values[i] = hn::ZeroExtendVector(kF, narrowed(wide[i], j));
    if (count <= kDoubles) return;
    batch.load(j + kDoubles, count - kDoubles, wide);
    HWY_UNROLL(16)
    for (std::size_t i = 0; i < Count; ++i) {
      values[i] = hn::Combine(kF, narrowed(wide[i], j + kDoubles), hn::LowerHalf(values[i]));
    }
  }
}

/// From the rows' squares by lane, writes their lengths and steps, and the factors that turn them
/// into directions. Returns whether all are finite.
HWY_INLINE bool measure(const VF (&squares)[kN], std::size_t size, Codes out, float* factors) {
  const VF cap = hn::Set(kF, Codes::kLongest);
  const VF length = hn::Sqrt(lane_sums(kF, squares));
  const auto finite = hn::Lt(length, hn::Inf(kF));
  store_some(hn::IfThenElse(finite, hn::Min(length, cap), cap), kF, out.lengths, size);
  VF longest = length;
  if (out.steps != nullptr) {
    longest = hn::Sqrt(fold_lanes(kF, squares, [](VF a, VF b) HWY_ATTR { return hn::Max(a, b); }));
  }
  longest = hn::Max(longest, hn::Set(kF, 1e-18F));
  hn::Store(hn::Div(hn::Set(kF, Codes::kLength), longest), kF, factors);
  if (out.steps != nullptr) {
    const VF capped = hn::Mul(longest, hn::Div(cap, hn::Max(length, cap)));
    store_some(hn::Div(hn::IfThenElse(finite, capped, cap), hn::Set(kF, Codes::kLength)), kF,
               out.steps, size);
  }
  return hn::AllTrue(kF, finite);
}

/// A whole vector may spill into the `room` of later rows, which are written afterwards.
HWY_INLINE void store_rounded(VF values, float factor, std::int16_t* to, std::size_t room) {
  const hn::Rebind<std::uint16_t, decltype(kF)> bits;
  // In the sum with 1.5 * 2^23, the low bits are the nearest integer.
  const VF shifted = hn::MulAdd(values, hn::Set(kF, factor), hn::Set(kF, 0x1.8p23F));
  const auto codes =
      hn::TruncateTo(bits, hn::BitCast(hn::RebindToUnsigned<decltype(kF)>(), shifted));
  const hn::RebindToSigned<decltype(bits)> shorts;
  store_some(hn::BitCast(shorts, codes), shorts, to, room);
}

/// Rows of one vector stay in registers.
HWY_FLATTEN HWY_NOINLINE bool encode_narrow(const Source& rows, const Frame frame,
                                            const Codes out) {
  const std::size_t total = rows.size();
  const std::size_t stride = out.stride();
  bool finite = true;
  with_batch<kN>(rows, [&](auto batch) HWY_ATTR {
    for (std::size_t first = 0; first < total; first += kN) {
      const std::size_t size = batch.seek(first);
      VF values[kN];
      VF squares[kN];
      load_in_frame(batch, frame, 0, out.cols, values);
      HWY_UNROLL(16)
      for (std::size_t i = 0; i < kN; ++i) squares[i] = hn::Mul(values[i], values[i]);
      HWY_ALIGN float factors[kN];
      finite &= measure(squares, size, {nullptr, out.lengths + first}, factors);
      const auto store = [&](std::size_t i, std::size_t room) HWY_ATTR {
        store_rounded(values[i], factors[i], out.directions + ((first + i) * stride), room);
      };
      if (total - first >= 2 * kN) {
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < kN; ++i) store(i, kN);
      } else {
        for (std::size_t i = 0; i < size; ++i) store(i, stride);
      }
    }
  });
  return finite;
}

HWY_FLATTEN HWY_NOINLINE bool encode_wide(const Source& rows, const Frame frame, const Codes out) {
  constexpr std::size_t kRows = 4;
  const std::size_t total = rows.size();
  const std::size_t stride = out.stride();
  const std::size_t width = packed(stride);
  // Short rows share one vector of square roots; long ones must stay in the first-level cache.
  const std::size_t group = Codes::are_long(out.cols) ? kRows : kN;
  Buffer<float> buffer(group * width);
  float* HWY_RESTRICT placed = buffer.data();
  for (std::size_t i = 0; i < group; ++i)
    std::fill(placed + (i * width) + out.cols, placed + ((i + 1) * width), 0.0F);
  VF squares[kN];
  for (VF& square : squares) square = hn::Zero(kF);
  bool finite = true;
  with_batch<kRows>(rows, [&](auto batch) HWY_ATTR {
    for (std::size_t first = 0; first < total; first += group) {
      const std::size_t size = std::min(group, total - first);
      for (std::size_t at = 0; at < size; at += kRows) {
        batch.seek(first + at);
        VF sums[kRows] = {hn::Zero(kF), hn::Zero(kF), hn::Zero(kF), hn::Zero(kF)};
        by_vectors<kN>(out.cols, [&](std::size_t j, std::size_t count) HWY_ATTR {
          VF values[kRows];
          load_in_frame(batch, frame, j, count, values);
          HWY_UNROLL(4)
          for (std::size_t i = 0; i < kRows; ++i) {
            sums[i] = hn::MulAdd(values[i], values[i], sums[i]);
            hn::Store(values[i], kF, placed + ((at + i) * width) + j);
          }
        });
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < kRows; ++i) squares[at + i] = sums[i];
      }
      HWY_ALIGN float factors[kN];
      finite &= measure(squares, size, out.from(first), factors);
      for (std::size_t i = 0; i < size; ++i) {
        std::int16_t* direction = out.directions + ((first + i) * stride);
        const float factor = factors[i];
        const auto store = [&](std::size_t j, std::size_t room) HWY_ATTR {
          store_rounded(hn::Load(kF, placed + (i * width) + j), factor, direction + j, room);
        };
        if (first + i + 1 == total) {
          by_vectors<kN>(stride, store);
        } else {
          for (std::size_t j = 0; j < stride; j += kN) store(j, kN);
        }
      }
    }
  });
  return finite;
}

bool encode(const Source& rows, const Frame& frame, Codes out) {
  return out.cols <= kN ? encode_narrow(rows, frame, out) : encode_wide(rows, frame, out);
}

}  // namespace
}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kwise::kernels {

bool encode(const Source& rows, const Frame& frame, Codes out) {
  return KWISE_DISPATCH(encode)(rows, frame, out);
}

}  // namespace kwise::kernels
#endif
