// Included once per instruction set, so the guard toggles with Highway's target.
#if defined(KWISE_TRANSPOSE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KWISE_TRANSPOSE_INL
#undef KWISE_TRANSPOSE_INL
#else
#define KWISE_TRANSPOSE_INL
#endif

#include <cstddef>

#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace kwise::kernels::HWY_NAMESPACE {

/// Transposes a square of lanes by repeated perfect shuffles.
template <class Tag, class Vector, std::size_t N>
HWY_INLINE void transpose(Tag tag, Vector (&v)[N]) {
  HWY_UNROLL(4)
  for (std::size_t round = 1; round < N; round *= 2) {
    Vector next[N];
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < N / 2; ++i) {
      next[2 * i] = hwy::HWY_NAMESPACE::InterleaveWholeLower(tag, v[i], v[i + (N / 2)]);
      next[(2 * i) + 1] = hwy::HWY_NAMESPACE::InterleaveWholeUpper(tag, v[i], v[i + (N / 2)]);
    }
    HWY_UNROLL(16)
    for (std::size_t i = 0; i < N; ++i) v[i] = next[i];
  }
}

}  // namespace kwise::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
