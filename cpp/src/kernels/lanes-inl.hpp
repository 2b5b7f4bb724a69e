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

/// Transposes a square of lanes by repeated perfect shuffles.
template <class Tag, class Vector, std::size_t N>
HWY_INLINE void transpose(Tag tag, Vector (&v)[N]) {
  HWY_UNROLL(4)
  for (std::size_t round = 1; round < N; round *= 2) {
    Vector next[N];
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < N / 2; ++i) {
      next[2 * i] = hn::InterleaveWholeLower(tag, v[i], v[i + (N / 2)]);
      next[(2 * i) + 1] = hn::InterleaveWholeUpper(tag, v[i], v[i + (N / 2)]);
    }
    HWY_UNROLL(16)
    for (std::size_t i = 0; i < N; ++i) v[i] = next[i];
  }
}

/// Lane i of the result folds the lanes of v[i], for as many vectors as there are lanes. Every
/// vector is folded in the same order.
template <class Tag, class Fold, std::size_t Count = hn::MaxLanes(Tag())>
HWY_INLINE hn::Vec<Tag> fold_lanes(Tag tag, const hn::Vec<Tag>* v, const Fold& fold) {
  if constexpr (Count == 1) {
    return *v;
  } else {
    const auto low = fold_lanes<Tag, Fold, Count / 2>(tag, v, fold);
    const auto high = fold_lanes<Tag, Fold, Count / 2>(tag, v + (Count / 2), fold);
    return fold(hn::ConcatEven(tag, high, low), hn::ConcatOdd(tag, high, low));
  }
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
