// Included once per instruction set, so the guard toggles with Highway's target.
#if defined(KWISE_TILE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KWISE_TILE_INL
#undef KWISE_TILE_INL
#else
#define KWISE_TILE_INL
#endif

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "hwy/cache_control.h"
#include "hwy/highway.h"
#include "kernels/codes.hpp"
#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {

constexpr hn::ScalableTag<float> kF;
constexpr hn::ScalableTag<std::int32_t> kI;
constexpr hn::ScalableTag<std::int16_t> kS;
using VF = hn::Vec<decltype(kF)>;
using VI = hn::Vec<decltype(kI)>;
using VS = hn::Vec<decltype(kS)>;
constexpr std::size_t kN = hn::MaxLanes(kF);

/// Rows lie across the lanes of two vectors, so that the search for the minimum is element-wise.
constexpr std::size_t kTile = 2 * kN;

/// Up to kTile rows, and their scores against a set of centres.
///
/// A score is a lower bound on |c|^2 - 2 x.c, which orders the centres as their distances do.
class Tile {
 public:
  Tile(Codes rows, Codes centers, std::size_t k)
      : rows_(rows),
        centers_(centers),
        k_(k),
        words_((rows.cols + 1) / 2),
        along_(k * kN <= 2 * words_ && words_ >= 2 * kN),
        rounding_(2e-6F + (1.6e-8F * static_cast<float>(rows.cols))),
        error_(product_error(rows.cols) * (1 + rounding_)),
        lanes_(along_ ? 0 : (words_ + kN) * kTile),
        terms_(2 * k) {
    for (std::size_t j = 0; j < k; ++j) {
      const float length = centers.lengths[j];
      terms_[2 * j] = length * length * (1 - rounding_);
      terms_[(2 * j) + 1] = length * kProductScale;
    }
  }

  /// Takes the chosen rows from `first` on. Spare lanes repeat the last row.
  HWY_INLINE void load(Selection chosen, std::size_t first) {
    const std::size_t stride = rows_.stride();
    const bool consecutive = chosen.ids == nullptr && first + kTile <= chosen.count;
    if (consecutive) {
      hwy::CopyBytes<sizeof(lengths_)>(rows_.lengths + chosen[first], lengths_);
      if (words_ <= 2) return split_short_rows(rows_.directions + (chosen[first] * stride));
    }
    const auto row_at = [&](std::size_t i) {
      return chosen[std::min(first + i, chosen.count - 1)];
    };
    if (consecutive) {
      for (std::size_t i = 0; i < kTile; ++i)
        starts_[i] = rows_.directions + ((chosen.first + first + i) * stride);
    } else {
      for (std::size_t i = 0; i < kTile; ++i) {
        starts_[i] = rows_.directions + (row_at(i) * stride);
        lengths_[i] = rows_.lengths[row_at(i)];
      }
    }
    // Long rows of the next tile are asked for line by line, so that they arrive in time.
    for (std::size_t i = kTile; words_ > 8 && i < 2 * kTile; ++i) {
      starts_[i] = rows_.directions + (row_at(i) * stride);
    }
    if (!along_) turn_rows();
  }

  /// Calls sink(centre, half, scores) for both halves of the tile, and for the centres in order.
  template <class Sink>
  HWY_INLINE void score(const Sink& sink) const {
    if (along_) {
      score_along<kCentersAtOnce / 2>(0, 0, sink);
      score_along<kCentersAtOnce / 2>(0, 1, sink);
    } else {
      score_across<kCentersAtOnce>(0, sink);
    }
  }

  [[nodiscard]] HWY_INLINE VF length(std::size_t half) const {
    return hn::Load(kF, lengths_ + (half * kN));
  }

  /// The most by which a true score exceeds the computed one.
  [[nodiscard]] HWY_INLINE VF uncertainty(VF row_length, VF center_length) const {
    const VF per_length = hn::MulAdd(row_length, hn::Set(kF, 2 * error_ * kProductScale),
                                     hn::Mul(center_length, hn::Set(kF, 2 * rounding_)));
    const VF bound = hn::MulAdd(per_length, center_length, hn::Set(kF, kUnderflow));
    return hn::IfThenElse(too_long(hn::Max(row_length, center_length)), hn::Inf(kF), bound);
  }

  /// Bounds on the distance, from an upper and from a lower bound on the score.
  [[nodiscard]] HWY_INLINE VF distance_at_most(VF row_length, VF score) const {
    const VF square =
        hn::MulAdd(hn::Mul(row_length, row_length), hn::Set(kF, 1 + rounding_), score);
    return hn::Sqrt(hn::ZeroIfNegative(square));
  }
  [[nodiscard]] HWY_INLINE VF distance_at_least(VF row_length, VF score) const {
    const VF square =
        hn::MulAdd(hn::Mul(row_length, row_length), hn::Set(kF, 1 - rounding_), score);
    const VF root = hn::Sqrt(hn::ZeroIfNegative(hn::Sub(square, hn::Set(kF, kUnderflow))));
    return hn::IfThenZeroElse(too_long(row_length), hn::Mul(root, hn::Set(kF, 1 - rounding_)));
  }

 private:
  static constexpr std::size_t kCentersAtOnce = HWY_REGISTERS >= 32 ? 8 : 4;
  static constexpr float kProductScale = 2 / (Codes::kLength * Codes::kLength);
  /// A bound on what underflow takes from a score.
  static constexpr float kUnderflow = 1e-28F;

  /// The most by which a product of two codes can be off. Rounding moves each code by at most
  /// sqrt(cols) / 2; the constant covers the float arithmetic before and after.
  static float product_error(std::size_t cols) {
    const auto d = static_cast<float>(cols);
    return std::ceil((Codes::kLength * std::sqrt(d)) + (d / 4)) + 2048;
  }

  /// Nothing is sure of a length near the cap.
  static HWY_INLINE hn::Mask<decltype(kF)> too_long(VF length) {
    return hn::Ge(length, hn::Set(kF, Codes::kLongest / 10));
  }

  static HWY_INLINE VI add_products(VI sum, VS a, VS b) {
#if HWY_ARCH_X86
    VI unused = sum;  // On x86 the whole pairwise sum lands in the result, in one VNNI instruction.
    return hn::ReorderWidenMulAccumulate(kI, a, b, sum, unused);
#else
    return hn::Add(sum, hn::WidenMulPairwiseAdd(kI, a, b));
#endif
  }

  /// `turn_rows` for consecutive rows of one or two words.
  HWY_INLINE void split_short_rows(const std::int16_t* codes) {
    for (std::size_t half = 0; half < kTile; half += kN) {
      const VI low = hn::BitCast(kI, hn::LoadU(kS, codes + (2 * half * words_)));
      if (words_ == 1) {
        hn::Store(low, kI, &lanes_[half]);
        continue;
      }
      const VI high = hn::BitCast(kI, hn::LoadU(kS, codes + (4 * half) + (2 * kN)));
      hn::Store(hn::ConcatEven(kI, high, low), kI, &lanes_[half]);
      hn::Store(hn::ConcatOdd(kI, high, low), kI, &lanes_[kTile + half]);
    }
  }

  /// Lays the rows across the lanes, a word of two columns at a time.
  HWY_INLINE void turn_rows() {
    std::int32_t* HWY_RESTRICT lanes = lanes_.data();
    if (words_ <= 2) {
      for (std::size_t word = 0; word < words_; ++word) {
        for (std::size_t i = 0; i < kTile; ++i) {
          hwy::CopyBytes<4>(starts_[i] + (2 * word), lanes + (word * kTile) + i);
        }
      }
      return;
    }
    for (std::size_t half = 0; half < kTile; half += kN) {
      for (std::size_t word = 0; word < words_; word += kN) {
        for (std::size_t i = 0; words_ > 8 && word % 16 == 0 && i < kN; ++i) {
          hwy::Prefetch(starts_[kTile + half + i] + (2 * word));
        }
        VI v[kN];
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < kN; ++i) {
          v[i] = hn::BitCast(kI, hn::LoadU(kS, starts_[half + i] + (2 * word)));
        }
        transpose(kI, v);
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < kN; ++i)
          hn::Store(v[i], kI, lanes + ((word + i) * kTile) + half);
      }
    }
  }

  [[nodiscard]] HWY_INLINE VF to_score(VI products, std::size_t center, std::size_t half) const {
    const VF product = hn::Mul(hn::ConvertTo(kF, products), length(half));
    return hn::NegMulAdd(product, hn::Set(kF, terms_[(2 * center) + 1]),
                         hn::Set(kF, terms_[2 * center]));
  }

  /// With the rows across the lanes, a product needs no sum over lanes.
  template <std::size_t Count, class Sink>
  HWY_INLINE void score_across(std::size_t first, const Sink& sink) const {
    const std::size_t stride = centers_.stride();
    const std::int32_t* lanes = lanes_.data();
    for (; first + Count <= k_; first += Count) {
      const std::int16_t* centers = centers_.directions + (first * stride);
      VI products[Count][2];
      HWY_UNROLL(8)
      for (std::size_t c = 0; c < Count; ++c) {
        products[c][0] = products[c][1] = hn::Set(kI, static_cast<std::int32_t>(error_));
      }
      HWY_UNROLL(1)
      for (std::size_t word = 0; word < words_; ++word) {
        const VS low = hn::BitCast(kS, hn::Load(kI, lanes + (word * kTile)));
        const VS high = hn::BitCast(kS, hn::Load(kI, lanes + (word * kTile) + kN));
        HWY_UNROLL(8)
        for (std::size_t c = 0; c < Count; ++c) {
          std::int32_t two_columns = 0;
          hwy::CopyBytes<4>(centers + (c * stride) + (2 * word), &two_columns);
          const VS center = hn::BitCast(kS, hn::Set(kI, two_columns));
          products[c][0] = add_products(products[c][0], low, center);
          products[c][1] = add_products(products[c][1], high, center);
        }
      }
      HWY_UNROLL(8)
      for (std::size_t c = 0; c < Count; ++c) {
        sink(first + c, 0, to_score(products[c][0], first + c, 0));
        sink(first + c, 1, to_score(products[c][1], first + c, 1));
      }
    }
    if constexpr (Count > 1) score_across<Count / 2>(first, sink);
  }

  /// For a few centres, turning long rows would cost more than their products.
  template <std::size_t Count, class Sink>
  HWY_INLINE void score_along(std::size_t first, std::size_t half, const Sink& sink) const {
    for (; first + Count <= k_; first += Count) {
      VI parts[Count][kN];
      for (std::size_t i = 0; i < kN; i += 4) multiply_along(first, (half * kN) + i, parts);
      for (std::size_t c = 0; c < Count; ++c) {
        const VI products =
            hn::Add(lane_sums(kI, parts[c]), hn::Set(kI, static_cast<std::int32_t>(error_)));
        sink(first + c, half, to_score(products, first + c, half));
      }
    }
    if constexpr (Count > 1) score_along<Count - 1>(first, half, sink);
  }

  /// For four rows from `row` on, vectors whose lanes sum to their products with the centres.
  template <std::size_t Count>
  HWY_NOINLINE void multiply_along(std::size_t first, std::size_t row,
                                   VI (&parts)[Count][kN]) const {
    const std::size_t stride = centers_.stride();
    const std::int16_t* centers = centers_.directions + (first * stride);
    const std::size_t lead = stride > 256 ? 8 : kTile;
    VI sums[Count][4];
    HWY_UNROLL(16)
    for (std::size_t at = 0; at < 4 * Count; ++at) sums[at / 4][at % 4] = hn::Zero(kI);
    by_vectors<2 * kN>(stride, [&](std::size_t j, std::size_t count) HWY_ATTR {
      VS cells[4];
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < 4; ++i) {
        hwy::Prefetch(starts_[row + lead + i] + j);
        cells[i] = hn::LoadU(kS, starts_[row + i] + j);
      }
      HWY_UNROLL(4)
      for (std::size_t c = 0; c < Count; ++c) {
        VS center = hn::LoadU(kS, centers + (c * stride) + j);
        if (count < 2 * kN) center = hn::IfThenElseZero(hn::FirstN(kS, count), center);
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < 4; ++i) sums[c][i] = add_products(sums[c][i], cells[i], center);
      }
    });
    HWY_UNROLL(16)
    for (std::size_t at = 0; at < 4 * Count; ++at)
      parts[at / 4][(row % kN) + (at % 4)] = sums[at / 4][at % 4];
  }

  HWY_ALIGN float lengths_[kTile] = {};
  /// The directions of this tile's rows, and then of the next one's.
  const std::int16_t* starts_[2 * kTile] = {};
  Codes rows_;
  Codes centers_;
  std::size_t k_;
  std::size_t words_;
  bool along_;
  /// A bound on the relative error of a squared length.
  float rounding_;
  float error_;
  Buffer<std::int32_t> lanes_;
  Buffer<float> terms_;
};

}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
