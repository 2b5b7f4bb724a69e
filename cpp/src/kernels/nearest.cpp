#include "kernels/nearest.hpp"

#include <algorithm>

#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/nearest.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/highway.h"
#include "kernels/scores-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {
namespace {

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

template <bool Long>
HWY_FLATTEN void screen(Codes rows, Selection chosen, Codes centers, std::size_t k, Nearest found,
                        std::vector<Meeting>& doubts) {
  Scores<Long> tile(rows, centers, k);
  Buffer<float> score_buffer(k * kTile);
  float* HWY_RESTRICT scores = score_buffer.data();
  for (std::size_t first = 0; first < chosen.count; first += kTile) {
    VF best[2] = {hn::Inf(kF), hn::Inf(kF)};
    VF second[2] = {best[0], best[0]};
    VI nearest[2] = {hn::Zero(kI), hn::Zero(kI)};
    tile.compute(chosen, first, [&](std::size_t j, std::size_t half, VF score) HWY_ATTR {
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
      const VF ceiling = hn::Add(best[half], tile.uncertainty(half, nearest[half]));
      const auto unsure = hn::Le(second[half], ceiling);
      const std::size_t room = chosen.count - at;
      store_some(nearest[half], kI, found.labels + at, room);
      if (found.slack != nullptr) {
        const VF upper = tile.distance_at_most(half, ceiling);
        const VF other = hn::IfThenElse(unsure, best[half], second[half]);
        store_some(hn::Sub(tile.distance_at_least(half, other), upper), kF, found.slack + at, room);
        if (found.upper != nullptr) store_some(upper, kF, found.upper + at, room);
      }
      if (const unsigned lanes = bits_of(unsure, room)) {
        list_doubts(scores + (half * kN), k, ceiling, lanes, at, doubts);
      }
    }
  }
}

template <bool Long>
HWY_FLATTEN void clearances(Codes rows, Selection chosen, Codes centers, std::size_t k,
                            float* out) {
  Scores<Long> tile(rows, centers, k);
  for (std::size_t first = 0; first < chosen.count; first += kTile) {
    VF best[2] = {hn::Inf(kF), hn::Inf(kF)};
    tile.compute(chosen, first, [&](std::size_t, std::size_t half, VF score) HWY_ATTR {
      best[half] = hn::Min(score, best[half]);
    });
    for (std::size_t half = 0, at = first; half < 2 && at < chosen.count; ++half, at += kN) {
      store_some(tile.distance_at_least(half, best[half]), kF, out + at, chosen.count - at);
    }
  }
}

template <bool Long>
HWY_FLATTEN void capped_distances(Codes rows, Selection chosen, Codes centers, std::size_t k,
                                  const float* caps, float* out, std::size_t out_stride,
                                  std::vector<Meeting>& doubts) {
  Scores<Long> tile(rows, centers, k);
  Buffer<float> score_buffer(k * kTile);
  float* HWY_RESTRICT scores = score_buffer.data();
  for (std::size_t first = 0; first < chosen.count; first += kTile) {
    tile.compute(chosen, first, [&](std::size_t j, std::size_t half, VF score) HWY_ATTR {
      hn::Store(score, kF, scores + (j * kTile) + (half * kN));
    });
    for (std::size_t half = 0, at = first; half < 2 && at < chosen.count; ++half, at += kN) {
      const std::size_t room = chosen.count - at;
      const VF length = tile.lengths(half);
      const VF cap = load_some(kF, caps + at, room);
      for (std::size_t j = 0; j < k; ++j) {
        const VF lower =
            hn::MulAdd(length, length, hn::Load(kF, scores + (j * kTile) + (half * kN)));
        const VF error = hn::Mul(tile.uncertainty(half, j), hn::Set(kF, 0.5F));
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

/// Puts each lane's value into that lane's ascending list, whose last entry drops out.
HWY_INLINE void insert_by_lane(VF values, float* lists, std::size_t size) {
  for (std::size_t at = 0; at < size * kN; at += kN) {
    const VF entry = hn::Load(kF, lists + at);
    hn::Store(hn::Min(entry, values), kF, lists + at);
    values = hn::Max(entry, values);
  }
}

template <bool Long>
HWY_FLATTEN void shortlist(Codes rows, Selection chosen, Codes centers, std::size_t k,
                           std::size_t wanted, const float* caps, std::vector<Bracket>& found) {
  Scores<Long> tile(rows, centers, k);
  Buffer<float> score_buffer(k * kTile);
  float* HWY_RESTRICT scores = score_buffer.data();
  Buffer<float> least(wanted * kN);
  Buffer<std::size_t> near(k);
  for (std::size_t first = 0; first < chosen.count; first += kTile) {
    tile.compute(chosen, first, [&](std::size_t j, std::size_t half, VF score) HWY_ATTR {
      hn::Store(score, kF, scores + (j * kTile) + (half * kN));
    });
    for (std::size_t half = 0, at = first; half < 2 && at < chosen.count; ++half, at += kN) {
      const std::size_t room = chosen.count - at;
      const VF below = tile.least_square(half);
      const VF above = tile.most_square(half);
      const auto score = [&](std::size_t j)
                             HWY_ATTR { return hn::Load(kF, scores + (j * kTile) + (half * kN)); };
      const auto upper = [&](std::size_t j) HWY_ATTR {
        return hn::Add(hn::Add(score(j), above), tile.uncertainty(half, j));
      };
      VF cap = load_some(kF, caps + at, room);
      const auto hits = [&](std::size_t j) HWY_ATTR {
        return bits_of(hn::Le(hn::Add(score(j), below), cap), room);
      };
      std::size_t count = 0;
      for (std::size_t j = 0; j < k; ++j) {
        near[count] = j;
        count += hits(j) != 0 ? 1U : 0U;
      }
      if (count > 2 * wanted) {
        for (std::size_t e = 0; e < wanted; ++e) hn::Store(cap, kF, &least[e * kN]);
        for (std::size_t e = 0; e < count; ++e) {
          if (hits(near[e]) == 0) continue;
          insert_by_lane(upper(near[e]), least.data(), wanted);
          cap = hn::Load(kF, &least[(wanted - 1) * kN]);
        }
      }
      for (const std::size_t j : std::span(near.data(), count)) {
        HWY_ALIGN float bounds[2 * kN];
        hn::Store(hn::Add(score(j), below), kF, bounds);
        hn::Store(upper(j), kF, bounds + kN);
        for (unsigned lanes = hits(j); lanes != 0; lanes &= lanes - 1) {
          const std::size_t lane = hwy::Num0BitsBelowLS1Bit_Nonzero32(lanes);
          found.push_back({{static_cast<std::uint32_t>(at + lane), static_cast<Label>(j)},
                           bounds[lane],
                           bounds[kN + lane]});
        }
      }
    }
  }
}

std::size_t spend_slack(std::span<float> slack, const Label* labels, std::span<const float> drops,
                        std::size_t* HWY_RESTRICT stale) {
  const hn::ScalableTag<std::uint64_t> wide;
  const hn::Rebind<std::uint32_t, decltype(wide)> narrow;
  const hn::ScalableTag<std::uint32_t> whole;
  static_assert(sizeof(std::size_t) == sizeof(std::uint64_t));
  std::size_t count = 0;
  for (std::size_t at = 0; at < slack.size(); at += kN) {
    const std::size_t room = slack.size() - at;
    const VF drop =
        drops.size() > 1 ? look_up(drops, load_some(kI, labels + at, room)) : hn::Set(kF, drops[0]);
    // The factor makes up for the rounding of the difference.
    const VF left = hn::MulSub(load_some(kF, &slack[at], room), hn::Set(kF, 1 - 1e-6F), drop);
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

void screen(Codes rows, Selection chosen, Codes centers, std::size_t k, Nearest found,
            std::vector<Meeting>& doubts) {
  KWISE_DISPATCH_IF(Codes::are_long(rows.cols), screen<true>, screen<false>)(rows, chosen, centers,
                                                                             k, found, doubts);
}

void clearances(Codes rows, Selection chosen, Codes centers, std::size_t k, float* out) {
  KWISE_DISPATCH_IF(Codes::are_long(rows.cols), clearances<true>, clearances<false>)(
      rows, chosen, centers, k, out);
}

void capped_distances(Codes rows, Selection chosen, Codes centers, std::size_t k, const float* caps,
                      float* out, std::size_t out_stride, std::vector<Meeting>& doubts) {
  KWISE_DISPATCH_IF(Codes::are_long(rows.cols), capped_distances<true>, capped_distances<false>)(
      rows, chosen, centers, k, caps, out, out_stride, doubts);
}

void shortlist(Codes rows, Selection chosen, Codes centers, std::size_t k, std::size_t wanted,
               const float* caps, std::vector<Bracket>& found) {
  KWISE_DISPATCH_IF(Codes::are_long(rows.cols), shortlist<true>, shortlist<false>)(
      rows, chosen, centers, k, wanted, caps, found);
}

std::size_t spend_slack(std::span<float> slack, const Label* labels, std::span<const float> drops,
                        std::size_t* stale) {
  return KWISE_DISPATCH(spend_slack)(slack, labels, drops, stale);
}

}  // namespace kwise::kernels
#endif
