#pragma once

// Each kernel source is compiled once per instruction set by Highway's foreach_target.h. It
// includes this header first, and wraps each kernel in a plain function that calls KWISE_DISPATCH.

#include "runtime/simd.hpp"

namespace kwise::kernels {

template <class Function, class Avx2, class Avx512, class Vnni>
Function choose(Function baseline, Avx2 avx2, Avx512 avx512, Vnni avx512_vnni) {
  switch (active_simd()) {
    case Simd::avx512_vnni:
      return avx512_vnni;
    case Simd::avx512:
      return avx512;
    case Simd::avx2:
      return avx2;
    case Simd::baseline:
      break;
  }
  return baseline;
}

}  // namespace kwise::kernels

#define KWISE_DISPATCH(name)                                                  \
  ::kwise::kernels::choose(&HWY_STATIC_DISPATCH(name), HWY_CHOOSE_AVX2(name), \
                           HWY_CHOOSE_AVX3(name), HWY_CHOOSE_AVX3_DL(name))

#define KWISE_DISPATCH_IF(condition, first, second) \
  ((condition) ? KWISE_DISPATCH(first) : KWISE_DISPATCH(second))
