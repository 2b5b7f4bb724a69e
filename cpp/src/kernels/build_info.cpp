#include "kwise/build_info.hpp"

#include "kernels/dispatch.hpp"
#include "runtime/cpu.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/build_info.cpp"
#include "hwy/foreach_target.h"
// Highway itself must follow foreach_target.h.
#include "hwy/highway.h"

namespace kwise::HWY_NAMESPACE {
namespace {

/// Reached through the kernels' own dispatch, so it names the code that really runs.
const char* target_name() {
#if HWY_TARGET == HWY_AVX3_DL
  return "avx512_vnni";
#elif HWY_TARGET == HWY_AVX3
  return "avx512";
#elif HWY_TARGET == HWY_AVX2
  return "avx2";
#else
  return "baseline";
#endif
}

}  // namespace
}  // namespace kwise::HWY_NAMESPACE

#if HWY_ONCE
namespace kwise {

BuildInfo build_info() {
  return {KWISE_VERSION, KWISE_COMPILER, KWISE_DISPATCH(target_name)(), available_simd(),
          default_thread_count()};
}

}  // namespace kwise
#endif
