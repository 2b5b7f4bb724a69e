// Included once per instruction set, so the guard toggles with Highway's target.
#if defined(KWISE_TILE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KWISE_TILE_INL
#undef KWISE_TILE_INL
#else
#define KWISE_TILE_INL
#endif

#include <algorithm>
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

/// A tile's rows lie across the lanes of two vectors, its halves.
constexpr std::size_t kTile = 2 * kN;

/// The products of up to kTile rows' directions with those of k centres. A word is two columns.
template <bool Long>
class Tile {
 public:
  Tile(Codes rows, Codes centers, std::size_t k)
      : rows_(rows),
        centers_(centers),
        k_(k),
        words_((rows.cols + (2 * kGroups) - 1) / (2 * kGroups) * kGroups),
        along_(words_ >= std::max<std::size_t>(8 * k, 32)),
        lanes_(along_ ? 0 : (words_ + kN) * kTile) {}

  /// Takes the chosen rows from `first` on. Spare lanes repeat the last row.
  HWY_INLINE void load(Selection chosen, std::size_t first) {
    const std::size_t stride = rows_.stride();
    const auto row_at = [&](std::size_t i) {
      return chosen[std::min(first + i, chosen.count - 1)];
    };
    // Rows of the next tile are asked for line by line, so that they arrive in time.
    const std::size_t known = words_ > 8 ? 2 * kTile : kTile;
    if (!Long && chosen.ids == nullptr && first + known <= chosen.count) {
      const Codes codes = rows_.from(chosen[first]);
      hwy::CopyBytes<sizeof(lengths_)>(codes.lengths, lengths_);
      if (words_ <= 2) {
        split_short_rows(codes.directions);
        return;
      }
      for (std::size_t i = 0; i < known; ++i) starts_[i] = codes.directions + (i * stride);
    } else {
      for (std::size_t i = 0; i < kTile; ++i) {
        const std::size_t row = row_at(i);
        starts_[i] = rows_.directions + (row * stride);
        lengths_[i] = rows_.lengths[row];
        if constexpr (Long) steps_[i] = rows_.steps[row];
      }
      for (std::size_t i = kTile; i < known; ++i)
        starts_[i] = rows_.directions + (row_at(i) * stride);
    }
    if (!along_) turn_rows();
  }

  [[nodiscard]] HWY_INLINE VF lengths(std::size_t half) const {
    return hn::Load(kF, lengths_ + (half * kN));
  }
  [[nodiscard]] HWY_INLINE VF steps(std::size_t half) const {
    return Long ? hn::Load(kF, steps_ + (half * kN))
                : hn::Mul(lengths(half), hn::Set(kF, 1 / Codes::kLength));
  }

  /// Calls sink(centre, half, products) for both halves, and for the centres in order. Each product
  /// of short rows starts from `start`.
  template <class Sink>
  HWY_INLINE void multiply(std::int32_t start, const Sink& sink) const {
    if (along_) {
      for (std::size_t half = 0; half < 2; ++half)
        multiply_along<kCentersAtOnce / 2>(0, half, start, sink);
    } else {
      multiply_across<kCentersAtOnce>(0, start, sink);
    }
  }

 private:
  static constexpr std::size_t kCentersAtOnce = HWY_REGISTERS >= 32 ? 8 : 4;
  /// Words that are this far apart may be summed as integers; see `Codes`.
  static constexpr std::size_t kGroups = Long ? kN / 2 : 1;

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

  /// Where a word lies once the rows are turned: those of a group are together, with one to spare.
  [[nodiscard]] HWY_INLINE std::size_t place_of(std::size_t word) const {
    return (((word % kGroups) * ((words_ / kGroups) + 1)) + (word / kGroups)) * kTile;
  }

  /// Lays the rows across the lanes, a word at a time.
  HWY_INLINE void turn_rows() {
    std::int32_t* HWY_RESTRICT lanes = lanes_.data();
    if (words_ <= 2) {
      for (std::size_t word = 0; word < words_; ++word) {
        for (std::size_t i = 0; i < kTile; ++i) {
          hwy::CopyBytes<4>(starts_[i] + (2 * word), lanes + place_of(word) + i);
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
        std::int32_t* out = lanes + (word / kGroups * kTile) + half;
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < kN; ++i) hn::Store(v[i], kI, out + place_of(i));
      }
    }
  }

  /// With the rows across the lanes, a product needs no sum over lanes.
  template <std::size_t Count, class Sink>
  HWY_INLINE void multiply_across(std::size_t first, std::int32_t start, const Sink& sink) const {
    const std::size_t stride = centers_.stride();
    for (; first + Count <= k_; first += Count) {
      VF totals[2 * Count];
      HWY_UNROLL(1)
      for (std::size_t group = 0; group < kGroups; ++group) {
        const std::int16_t* centers = centers_.directions + (first * stride);
        const std::int32_t* lanes = lanes_.data() + place_of(group);
        VI sums[2 * Count];
        HWY_UNROLL(16)
        for (std::size_t at = 0; at < 2 * Count; ++at) sums[at] = hn::Set(kI, Long ? 0 : start);
        HWY_UNROLL(1)
        for (std::size_t word = group; word < words_; word += kGroups, lanes += kTile) {
          const VS low = hn::BitCast(kS, hn::Load(kI, lanes));
          const VS high = hn::BitCast(kS, hn::Load(kI, lanes + kN));
          HWY_UNROLL(8)
          for (std::size_t c = 0; c < Count; ++c) {
            std::int32_t two_columns = 0;
            hwy::CopyBytes<4>(centers + (c * stride) + (2 * word), &two_columns);
            const VS center = hn::BitCast(kS, hn::Set(kI, two_columns));
            sums[2 * c] = add_products(sums[2 * c], low, center);
            sums[(2 * c) + 1] = add_products(sums[(2 * c) + 1], high, center);
          }
        }
        HWY_UNROLL(16)
        for (std::size_t at = 0; at < 2 * Count; ++at) {
          const VF sum = hn::ConvertTo(kF, sums[at]);
          totals[at] = group == 0 ? sum : hn::Add(totals[at], sum);
        }
      }
      HWY_UNROLL(16)
      for (std::size_t at = 0; at < 2 * Count; ++at) sink(first + (at / 2), at % 2, totals[at]);
    }
    if constexpr (Count > 1) multiply_across<Count / 2>(first, start, sink);
  }

  /// For a few centres, turning the rows would cost more than their products.
  template <std::size_t Count, class Sink>
  HWY_INLINE void multiply_along(std::size_t first, std::size_t half, std::int32_t start,
                                 const Sink& sink) const {
    for (; first + Count <= k_; first += Count) {
      VF parts[Count][kN];
      multiply_by_lane(first, half, parts);
      for (std::size_t c = 0; c < Count; ++c) {
        sink(
            first + c, half,
            hn::Add(lane_sums(kF, parts[c]), hn::Set(kF, Long ? 0.0F : static_cast<float>(start))));
      }
    }
    if constexpr (Count > 1) multiply_along<Count - 1>(first, half, start, sink);
  }

  /// For each centre and row, a vector whose lanes sum to their product.
  template <std::size_t Count>
  HWY_NOINLINE void multiply_by_lane(std::size_t first, std::size_t half,
                                     VF (&parts)[Count][kN]) const {
    const std::size_t stride = centers_.stride();
    const std::int16_t* centers = centers_.directions + (first * stride);
    const std::size_t lead = Long ? 8 : kTile;
    for (std::size_t row = 0; row < kN; row += 4) {
      const std::int16_t* const* starts = starts_ + (half * kN) + row;
      VI sums[4 * Count];
      HWY_UNROLL(16)
      for (std::size_t at = 0; at < 4 * Count; ++at) sums[at] = hn::Zero(kI);
      by_vectors<2 * kN>(stride, [&](std::size_t j, std::size_t count) HWY_ATTR {
        VS cells[4];
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < 4; ++i) cells[i] = hn::LoadU(kS, starts[i] + j);
        if (first == 0 && j % 32 == 0) {
          HWY_UNROLL(4)
          for (std::size_t i = 0; i < 4; ++i) hwy::Prefetch(starts[lead + i] + j);
        }
        HWY_UNROLL(4)
        for (std::size_t c = 0; c < Count; ++c) {
          VS center = hn::LoadU(kS, centers + (c * stride) + j);
          if (count < 2 * kN) center = hn::IfThenElseZero(hn::FirstN(kS, count), center);
          HWY_UNROLL(4)
          for (std::size_t i = 0; i < 4; ++i)
            sums[(4 * c) + i] = add_products(sums[(4 * c) + i], cells[i], center);
        }
      });
      HWY_UNROLL(16)
      for (std::size_t at = 0; at < 4 * Count; ++at)
        parts[at / 4][row + (at % 4)] = hn::ConvertTo(kF, sums[at]);
    }
  }

  HWY_ALIGN float lengths_[kTile] = {};
  HWY_ALIGN float steps_[kTile] = {};
  /// The directions of this tile's rows, and then of the next one's.
  const std::int16_t* starts_[2 * kTile] = {};
  Codes rows_;
  Codes centers_;
  std::size_t k_;
  std::size_t words_;
  bool along_;
  Buffer<std::int32_t> lanes_;
};

}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
