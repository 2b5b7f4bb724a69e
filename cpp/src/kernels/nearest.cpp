#include "kernels/nearest.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/nearest.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/cache_control.h"
#include "hwy/highway.h"
#include "kernels/transpose-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

constexpr hn::ScalableTag<double> kD;
constexpr hn::ScalableTag<float> kF;
constexpr hn::ScalableTag<std::int32_t> kI;
constexpr hn::ScalableTag<std::int16_t> kS;
using VF = hn::Vec<decltype(kF)>;
using VI = hn::Vec<decltype(kI)>;
constexpr std::size_t kN = hn::MaxLanes(kF);
/// Rows lie across the lanes of two vectors, so that the search for the minimum is element-wise.
constexpr std::size_t kTile = 2 * kN;
constexpr std::size_t kCentersAtOnce = HWY_REGISTERS >= 32 ? 8 : 4;

/// The length of a direction code. Products of two stay within 32 bits.
constexpr float kCodeLength = 32000.0F;
/// Lengths are capped where their squares would overflow; a row near the cap is checked exactly.
constexpr float kLongest = 1e15F;
constexpr float kTooLong = 1e14F;
/// Bounds on float rounding and underflow in a score.
constexpr float kRounding = 1e-6F;
constexpr float kUnderflow = 1e-30F;
constexpr float kInfinity = std::numeric_limits<float>::infinity();

/// The most by which a product of two codes can be off. Rounding moves each code by at most
/// sqrt(cols) / 2; the constant covers the float arithmetic that follows.
float product_error(std::size_t cols) {
  const auto d = static_cast<float>(cols);
  return std::ceil((kCodeLength * std::sqrt(d)) + (d / 4)) + 2048;
}

/// One vector of |row - origin|^2, for the rows from `first` on. Spare lanes repeat the last row.
HWY_INLINE auto squared_lengths(Block rows, std::size_t first, const double* origin) {
  constexpr std::size_t kWide = hn::MaxLanes(kD);
  hn::Vec<decltype(kD)> sums[kWide];
  const double* starts[kWide];
  HWY_UNROLL(8)
  for (std::size_t i = 0; i < kWide; ++i) {
    sums[i] = hn::Zero(kD);
    starts[i] = rows.row(std::min(first + i, rows.rows - 1));
  }
  for (std::size_t j = 0; j < rows.cols; j += kWide) {
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < kWide; ++i) {
      const auto offset = hn::Sub(hn::Load(kD, starts[i] + j), hn::Load(kD, origin + j));
      sums[i] = hn::MulAdd(offset, offset, sums[i]);
    }
  }
  HWY_UNROLL(3)
  for (std::size_t width = kWide / 2; width > 0; width /= 2) {
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < width; ++i) {
      sums[i] = hn::Add(hn::ConcatEven(kD, sums[(2 * i) + 1], sums[2 * i]),
                        hn::ConcatOdd(kD, sums[(2 * i) + 1], sums[2 * i]));
    }
  }
  return sums[0];
}

bool encode(Block rows, const double* origin, double unit, std::int16_t* HWY_RESTRICT directions,
            float* HWY_RESTRICT lengths) {
  constexpr std::size_t kWide = hn::MaxLanes(kD);
  constexpr std::size_t kBatch = 16;
  const hn::Rebind<std::int32_t, decltype(kD)> ints;
  const hn::Rebind<std::int16_t, decltype(kD)> shorts;
  const std::size_t stride = Codes::stride_for(rows.cols);
  const std::size_t total = rows.rows * stride;
  bool finite = true;
  for (std::size_t first = 0; first < rows.rows; first += kBatch) {
    const std::size_t count = std::min(kBatch, rows.rows - first);
    HWY_ALIGN double norms[kBatch];
    HWY_ALIGN double factors[kBatch];
    for (std::size_t i = 0; i < count; i += kWide) {
      const auto norm = hn::Sqrt(squared_lengths(rows, first + i, origin));
      const auto usable = hn::IsFinite(norm);
      finite = finite && hn::AllTrue(kD, usable);
      const auto factor = hn::Div(hn::Set(kD, kCodeLength), hn::Max(norm, hn::Set(kD, 1e-150)));
      hn::Store(hn::IfThenElseZero(usable, factor), kD, factors + i);
      const auto cap = hn::Set(kD, kLongest);
      const auto length = hn::Min(hn::Mul(norm, hn::Set(kD, unit)), cap);
      hn::Store(hn::IfThenElse(usable, length, cap), kD, norms + i);
    }
    for (std::size_t i = 0; i < count; ++i) {
      lengths[first + i] = static_cast<float>(norms[i]);
      const double* row = rows.row(first + i);
      const auto factor = hn::Set(kD, factors[i]);
      for (std::size_t j = 0, at = (first + i) * stride; j < stride; j += kWide, at += kWide) {
        const auto cell = hn::Mul(hn::Sub(hn::Load(kD, row + j), hn::Load(kD, origin + j)), factor);
        const auto code = hn::DemoteTo(shorts, hn::DemoteToNearestInt(ints, cell));
        // A whole vector may spill into the next row, which is written afterwards.
        if (at + kWide <= total) {
          hn::StoreU(code, shorts, directions + at);
        } else {
          hn::StoreN(code, shorts, directions + at, total - at);
        }
      }
    }
  }
  return finite;
}

/// Up to kTile rows, laid across the lanes, and their scores against a set of centres.
///
/// A score is a lower bound on |c|^2 - 2 x.c, which orders the centres as their distances do.
class Tile {
 public:
  Tile(Codes rows, Codes centers, std::size_t k)
      : rows_(rows),
        centers_(centers),
        k_(k),
        words_(rows.stride() / 2),
        error_(product_error(rows.cols)),
        lanes_((words_ + kN) * kTile),
        terms_(2 * k) {
    for (std::size_t j = 0; j < k; ++j) {
      const float length = centers.lengths[j];
      terms_[2 * j] = length * length * (1 - kRounding);
      terms_[(2 * j) + 1] = length * kProductScale;
    }
  }

  /// Takes the chosen rows from `first` on. Spare lanes repeat the last row.
  HWY_INLINE void load(Selection chosen, std::size_t first) {
    const std::size_t stride = rows_.stride();
    const std::int16_t* starts[kTile];
    for (std::size_t i = 0; i < kTile; ++i) {
      const std::size_t row = chosen[std::min(first + i, chosen.count - 1)];
      starts[i] = rows_.directions + (row * stride);
      lengths_[i] = rows_.lengths[row];
    }
    if (words_ <= 2) {
      for (std::size_t word = 0; word < words_; ++word) {
        for (std::size_t i = 0; i < kTile; ++i)
          hwy::CopyBytes<4>(starts[i] + (2 * word), &lanes_[(word * kTile) + i]);
      }
      return;
    }
    for (std::size_t half = 0; half < kTile; half += kN) {
      // Long rows of the next tile are asked for line by line, so that they arrive in time.
      const std::int16_t* upcoming[kN];
      for (std::size_t i = 0; words_ > 8 && i < kN; ++i) {
        upcoming[i] = rows_.directions +
                      (chosen[std::min(first + kTile + half + i, chosen.count - 1)] * stride);
      }
      for (std::size_t word = 0; word < words_; word += kN) {
        for (std::size_t i = 0; words_ > 8 && word % 16 == 0 && i < kN; ++i)
          hwy::Prefetch(upcoming[i] + (2 * word));
        VI v[kN];
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < kN; ++i) {
          v[i] = hn::BitCast(kI, hn::LoadU(kS, starts[half + i] + (2 * word)));
        }
        transpose(kI, v);
        std::int32_t* out = lanes_.data() + (word * kTile) + half;
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < kN; ++i) hn::Store(v[i], kI, out + (i * kTile));
      }
    }
  }

  /// Calls sink(centre, half, scores) for each centre in order and both halves of the tile.
  template <class Sink>
  HWY_INLINE void score(const Sink& sink) const {
    score_from<kCentersAtOnce>(0, sink);
  }

  [[nodiscard]] HWY_INLINE VF length(std::size_t half) const {
    return hn::Load(kF, lengths_ + (half * kN));
  }

  /// The most by which a true score exceeds the computed one.
  [[nodiscard]] HWY_INLINE VF uncertainty(VF row_length, VF center_length) const {
    const VF per_length = hn::MulAdd(row_length, hn::Set(kF, 2 * error_ * kProductScale),
                                     hn::Mul(center_length, hn::Set(kF, 2 * kRounding)));
    const VF bound = hn::MulAdd(per_length, center_length, hn::Set(kF, kUnderflow));
    const auto capped = hn::Ge(hn::Max(row_length, center_length), hn::Set(kF, kTooLong));
    return hn::IfThenElse(capped, hn::Set(kF, kInfinity), bound);
  }

 private:
  static constexpr float kProductScale = 2 / (kCodeLength * kCodeLength);

  template <std::size_t Count, class Sink>
  HWY_INLINE void score_from(std::size_t first, const Sink& sink) const {
    for (; first + Count <= k_; first += Count) score_block<Count>(first, sink);
    if constexpr (Count > 1) score_from<Count / 2>(first, sink);
  }

  template <std::size_t Count, class Sink>
  HWY_INLINE void score_block(std::size_t first, const Sink& sink) const {
    const std::size_t words = words_;
    const std::int16_t* centers = centers_.directions + (first * 2 * words);
    const std::int32_t* lanes = lanes_.data();
    VI products[Count][2];
    HWY_UNROLL(8)
    for (std::size_t c = 0; c < Count; ++c) {
      products[c][0] = products[c][1] = hn::Set(kI, static_cast<std::int32_t>(error_));
    }
    HWY_UNROLL(1)
    for (std::size_t word = 0; word < words; ++word) {
      const auto low = hn::BitCast(kS, hn::Load(kI, lanes + (word * kTile)));
      const auto high = hn::BitCast(kS, hn::Load(kI, lanes + (word * kTile) + kN));
      HWY_UNROLL(8)
      for (std::size_t c = 0; c < Count; ++c) {
        std::int32_t two_columns = 0;
        hwy::CopyBytes<4>(centers + (2 * ((c * words) + word)), &two_columns);
        const auto center = hn::BitCast(kS, hn::Set(kI, two_columns));
        products[c][0] = add_products(products[c][0], low, center);
        products[c][1] = add_products(products[c][1], high, center);
      }
    }
    HWY_UNROLL(8)
    for (std::size_t c = 0; c < Count; ++c) {
      const VF square = hn::Set(kF, terms_[2 * (first + c)]);
      const VF scale = hn::Set(kF, terms_[(2 * (first + c)) + 1]);
      HWY_UNROLL(2)
      for (std::size_t half = 0; half < 2; ++half) {
        const VF product = hn::Mul(hn::ConvertTo(kF, products[c][half]), length(half));
        sink(first + c, half, hn::NegMulAdd(product, scale, square));
      }
    }
  }

  template <class Shorts>
  static HWY_INLINE VI add_products(VI sum, Shorts a, Shorts b) {
#if HWY_ARCH_X86
    VI unused = sum;  // On x86 the whole pairwise sum lands in the result, in one VNNI instruction.
    return hn::ReorderWidenMulAccumulate(kI, a, b, sum, unused);
#else
    return hn::Add(sum, hn::WidenMulPairwiseAdd(kI, a, b));
#endif
  }

  HWY_ALIGN float lengths_[kTile] = {};
  Codes rows_;
  Codes centers_;
  std::size_t k_;
  std::size_t words_;
  float error_;
  Buffer<std::int32_t> lanes_;
  Buffer<float> terms_;
};

template <class Tag>
HWY_INLINE void store_some(hn::Vec<Tag> v, Tag tag, hn::TFromD<Tag>* to, std::size_t room) {
  if (room >= kN) {
    hn::StoreU(v, tag, to);
  } else {
    hn::StoreN(v, tag, to, room);
  }
}

template <class Mask>
HWY_INLINE unsigned bits_of(Mask mask, std::size_t room) {
  return static_cast<unsigned>(hn::BitsFromMask(kF, mask)) & ((1U << std::min(room, kN)) - 1);
}

/// Lists, lane by lane, the centres whose score does not exceed the lane's ceiling.
HWY_NOINLINE void list_doubts(const float* scores, std::size_t k, VF ceiling, unsigned lanes,
                              std::size_t first_row, std::vector<Meeting>& doubts) {
  const auto start = static_cast<std::ptrdiff_t>(doubts.size());
  for (std::size_t j = 0; j < k; ++j) {
    unsigned hits = bits_of(hn::Le(hn::Load(kF, scores + (j * kTile)), ceiling), kN) & lanes;
    for (; hits != 0; hits &= hits - 1) {
      const std::size_t row = first_row + hwy::Num0BitsBelowLS1Bit_Nonzero32(hits);
      doubts.push_back({static_cast<std::uint32_t>(row), static_cast<Label>(j)});
    }
  }
  if ((lanes & (lanes - 1)) == 0) return;
  std::sort(doubts.begin() + start, doubts.end(), [](Meeting a, Meeting b) {
    return a.row != b.row ? a.row < b.row : a.center < b.center;
  });
}

void screen(Codes rows, Selection chosen, Codes centers, std::size_t k, Label* labels, float* slack,
            std::vector<Meeting>& doubts) {
  Tile tile(rows, centers, k);
  Buffer<float> score_buffer(k * kTile);
  float* HWY_RESTRICT scores = score_buffer.data();
  for (std::size_t first = 0; first < chosen.count; first += kTile) {
    tile.load(chosen, first);
    VF best[2] = {hn::Set(kF, kInfinity), hn::Set(kF, kInfinity)};
    VF second[2] = {best[0], best[0]};
    VI nearest[2] = {hn::Zero(kI), hn::Zero(kI)};
    tile.score([&](std::size_t j, std::size_t half, VF score) HWY_ATTR {
      hn::Store(score, kF, scores + (j * kTile) + (half * kN));
      nearest[half] = hn::IfThenElse(hn::RebindMask(kI, hn::Lt(score, best[half])),
                                     hn::Set(kI, static_cast<Label>(j)), nearest[half]);
      second[half] = hn::Min(second[half], hn::Max(score, best[half]));
      best[half] = hn::Min(score, best[half]);
    });
    HWY_UNROLL(2)
    for (std::size_t half = 0; half < 2; ++half) {
      const std::size_t at = first + (half * kN);
      if (at >= chosen.count) break;
      const VF length = tile.length(half);
      const VF center_length = k <= kN ? hn::TableLookupLanes(hn::LoadN(kF, centers.lengths, k),
                                                              hn::IndicesFromVec(kF, nearest[half]))
                                       : hn::GatherIndex(kF, centers.lengths, nearest[half]);
      const VF ceiling = hn::Add(best[half], tile.uncertainty(length, center_length));
      const VF square = hn::Mul(length, length);
      const VF upper = hn::MulAdd(square, hn::Set(kF, 1 + kRounding), ceiling);
      const VF lower = hn::MulAdd(square, hn::Set(kF, 1 - kRounding), second[half]);
      const VF gap = hn::MulSub(hn::Sqrt(hn::ZeroIfNegative(lower)), hn::Set(kF, 1 - kRounding),
                                hn::Sqrt(hn::ZeroIfNegative(upper)));
      const auto unsure = hn::Le(second[half], ceiling);
      const std::size_t room = chosen.count - at;
      store_some(nearest[half], kI, labels + at, room);
      store_some(hn::IfThenZeroElse(unsure, gap), kF, slack + at, room);
      if (const unsigned lanes = bits_of(unsure, room)) {
        list_doubts(scores + (half * kN), k, ceiling, lanes, at, doubts);
      }
    }
  }
}

void capped_distances(Codes rows, Selection chosen, Codes centers, std::size_t k, const float* caps,
                      float* out, std::size_t out_stride, std::vector<Meeting>& doubts) {
  Tile tile(rows, centers, k);
  Buffer<float> score_buffer(k * kTile);
  float* HWY_RESTRICT scores = score_buffer.data();
  for (std::size_t first = 0; first < chosen.count; first += kTile) {
    tile.load(chosen, first);
    tile.score([&](std::size_t j, std::size_t half, VF score)
                   HWY_ATTR { hn::Store(score, kF, scores + (j * kTile) + (half * kN)); });
    for (std::size_t half = 0, at = first; half < 2 && at < chosen.count; ++half, at += kN) {
      const std::size_t room = chosen.count - at;
      const VF length = tile.length(half);
      const VF cap = hn::LoadN(kF, caps + at, room);
      for (std::size_t j = 0; j < k; ++j) {
        const VF lower =
            hn::MulAdd(length, length, hn::Load(kF, scores + (j * kTile) + (half * kN)));
        const VF error =
            hn::Mul(tile.uncertainty(length, hn::Set(kF, centers.lengths[j])), hn::Set(kF, 0.5F));
        store_some(hn::Min(hn::Add(lower, error), cap), kF, out + (j * out_stride) + at, room);
        const auto unsure = hn::And(hn::Lt(hn::Mul(lower, hn::Set(kF, 0.02F)), error),
                                    hn::Lt(hn::Sub(lower, error), cap));
        for (unsigned hits = bits_of(unsure, room); hits != 0; hits &= hits - 1) {
          const std::size_t row = at + hwy::Num0BitsBelowLS1Bit_Nonzero32(hits);
          doubts.push_back({static_cast<std::uint32_t>(row), static_cast<Label>(j)});
        }
      }
    }
  }
}

std::size_t spend_slack(std::span<float> slack, const Label* labels, const float* drops,
                        std::size_t* HWY_RESTRICT stale) {
  const hn::ScalableTag<std::uint64_t> wide;
  const hn::Rebind<std::uint32_t, decltype(wide)> narrow;
  const hn::ScalableTag<std::uint32_t> whole;
  static_assert(sizeof(std::size_t) == sizeof(std::uint64_t));
  std::size_t count = 0;
  for (std::size_t at = 0; at < slack.size(); at += kN) {
    const std::size_t room = slack.size() - at;
    const bool full = room >= kN;
    VF drop = hn::Set(kF, drops[0]);
    if (labels != nullptr) {
      drop = hn::GatherIndex(kF, drops,
                             full ? hn::LoadU(kI, labels + at) : hn::LoadN(kI, labels + at, room));
    }
    const VF old = full ? hn::LoadU(kF, &slack[at]) : hn::LoadN(kF, &slack[at], room);
    const VF left = hn::MulSub(old, hn::Set(kF, 1 - kRounding), drop);
    store_some(left, kF, &slack[at], room);
    const auto used_up = hn::AndNot(hn::Gt(left, hn::Zero(kF)), hn::FirstN(kF, room));
    const auto found = hn::Compress(hn::Iota(whole, at), hn::RebindMask(whole, used_up));
    auto* to = reinterpret_cast<std::uint64_t*>(stale + count);
    hn::StoreU(hn::PromoteTo(wide, hn::LowerHalf(narrow, found)), wide, to);
    hn::StoreU(hn::PromoteTo(wide, hn::UpperHalf(narrow, found)), wide, to + (kN / 2));
    count += hn::CountTrue(kF, used_up);
  }
  return count;
}

}  // namespace
}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kwise::kernels {

bool encode(Block rows, const double* origin, double unit, std::int16_t* directions,
            float* lengths) {
  return KWISE_DISPATCH(encode)(rows, origin, unit, directions, lengths);
}

void screen(Codes rows, Selection chosen, Codes centers, std::size_t k, Label* labels, float* slack,
            std::vector<Meeting>& doubts) {
  KWISE_DISPATCH(screen)(rows, chosen, centers, k, labels, slack, doubts);
}

void capped_distances(Codes rows, Selection chosen, Codes centers, std::size_t k, const float* caps,
                      float* out, std::size_t out_stride, std::vector<Meeting>& doubts) {
  KWISE_DISPATCH(capped_distances)(rows, chosen, centers, k, caps, out, out_stride, doubts);
}

std::size_t spend_slack(std::span<float> slack, const Label* labels, const float* drops,
                        std::size_t* stale) {
  return KWISE_DISPATCH(spend_slack)(slack, labels, drops, stale);
}

}  // namespace kwise::kernels
#endif
