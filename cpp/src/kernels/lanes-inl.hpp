// Included once per instruction set, so the guard toggles with Highway's target.
#if defined(KWISE_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KWISE_LANES_INL
#undef KWISE_LANES_INL
#else
#define KWISE_LANES_INL
#endif

#include <cstddef>

#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Interleaves the lower or upper halves of two vectors: by lanes within each 16-byte block, or by
/// blocks. Each of those is one instruction, which a shuffle of single lanes across blocks is not.
template <bool Blocks, bool Upper, class Tag, class V>
HWY_INLINE V zip(Tag tag, V a, V b) {
  if constexpr (!Blocks) {
    return Upper ? hn::InterleaveUpper(tag, a, b) : hn::InterleaveLower(tag, a, b);
  } else {
    return Upper ? hn::InterleaveUpperBlocks(tag, a, b) : hn::InterleaveLowerBlocks(tag, a, b);
  }
}

template <class Tag>
constexpr std::size_t kBlockLanes = 16 / sizeof(hn::TFromD<Tag>);

/// Transposes v[0], v[Step], ... as a square of lanes or of blocks, by repeated perfect shuffles.
template <bool Blocks, std::size_t Count, std::size_t Step, class Tag>
HWY_INLINE void shuffle(Tag tag, hn::Vec<Tag>* v) {
  if constexpr (Count > 1) {
    HWY_UNROLL(2)
    for (std::size_t round = 1; round < Count; round *= 2) {
      hn::Vec<Tag> next[Count];
      HWY_UNROLL(2)
      for (std::size_t i = 0; i < Count / 2; ++i) {
        next[2 * i] = zip<Blocks, false>(tag, v[i * Step], v[(i + (Count / 2)) * Step]);
        next[(2 * i) + 1] = zip<Blocks, true>(tag, v[i * Step], v[(i + (Count / 2)) * Step]);
      }
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < Count; ++i) v[i * Step] = next[i];
    }
  }
}

template <class Tag, std::size_t N>
HWY_INLINE void transpose(Tag tag, hn::Vec<Tag> (&v)[N]) {
  constexpr std::size_t kLanes = kBlockLanes<Tag>;
  HWY_UNROLL(4)
  for (std::size_t i = 0; i < N; i += kLanes) shuffle<false, kLanes, 1>(tag, v + i);
  HWY_UNROLL(4)
  for (std::size_t i = 0; i < kLanes; ++i) shuffle<true, N / kLanes, kLanes>(tag, v + i);
}

/// `shuffle`, with the two results of each step folded into one.
template <bool Blocks, std::size_t Count, std::size_t Step, class Tag, class Fold>
HWY_INLINE hn::Vec<Tag> fold_shuffled(Tag tag, const hn::Vec<Tag>* v, const Fold& fold) {
  if constexpr (Count > 1) {
    const auto even = fold_shuffled<Blocks, Count / 2, 2 * Step>(tag, v, fold);
    const auto odd = fold_shuffled<Blocks, Count / 2, 2 * Step>(tag, v + Step, fold);
    return fold(zip<Blocks, false>(tag, even, odd), zip<Blocks, true>(tag, even, odd));
  } else if constexpr (Blocks) {
    return fold_shuffled<false, kBlockLanes<Tag>, 1>(tag, v, fold);
  } else {
    return *v;
  }
}

/// Lane i of the result folds the lanes of v[i], for as many vectors as there are lanes. Every
/// vector is folded in the same order.
template <class Tag, class Fold>
HWY_INLINE hn::Vec<Tag> fold_lanes(Tag tag, const hn::Vec<Tag>* v, const Fold& fold) {
  return fold_shuffled<true, hn::MaxLanes(Tag()) / kBlockLanes<Tag>, kBlockLanes<Tag>>(tag, v,
                                                                                       fold);
}

template <class Tag>
HWY_INLINE hn::Vec<Tag> lane_sums(Tag tag, const hn::Vec<Tag>* v) {
  return fold_lanes(tag, v, [](auto a, auto b) HWY_ATTR { return hn::Add(a, b); });
}

/// A whole vector, or the `room` lanes that there are, followed by zeros.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_some(Tag tag, const hn::TFromD<Tag>* from, std::size_t room) {
  return room >= hn::MaxLanes(tag) ? hn::LoadU(tag, from) : hn::LoadN(tag, from, room);
}

template <class Tag>
HWY_INLINE void store_some(hn::Vec<Tag> v, Tag tag, hn::TFromD<Tag>* to, std::size_t room) {
  if (room >= hn::MaxLanes(tag)) {
    hn::StoreU(v, tag, to);
  } else {
    hn::StoreN(v, tag, to, room);
  }
}

/// Calls step(first, count) for each whole vector of `size` items, and then for the rest.
template <std::size_t Lanes, class Step>
HWY_INLINE void by_vectors(std::size_t size, const Step& step) {
  std::size_t first = 0;
  HWY_UNROLL(1)
  for (; first + Lanes <= size; first += Lanes) step(first, Lanes);
  if (size % Lanes != 0) step(first, size % Lanes);
}

}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
