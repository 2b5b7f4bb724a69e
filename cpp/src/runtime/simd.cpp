#include "runtime/simd.hpp"

#include <array>
#include <cstdlib>
#include <string_view>

#include "hwy/detect_targets.h"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::array<std::string_view, 4> kNames = {"baseline", "avx2", "avx512", "avx512_vnni"};

/// The sets are nested, so the best one stands for all below it.
Simd best_simd() {
#if (HWY_TARGETS & HWY_AVX2) && (defined(__GNUC__) || defined(__clang__))
#define KWISE_HAS(feature) (__builtin_cpu_supports(feature) != 0)
  if (!(KWISE_HAS("avx2") && KWISE_HAS("fma") && KWISE_HAS("bmi2"))) return Simd::baseline;
  if (!((HWY_TARGETS & HWY_AVX3) != 0 && KWISE_HAS("avx512f") && KWISE_HAS("avx512vl") &&
        KWISE_HAS("avx512dq") && KWISE_HAS("avx512bw") && KWISE_HAS("avx512cd"))) {
    return Simd::avx2;
  }
  if (!((HWY_TARGETS & HWY_AVX3_DL) != 0 && KWISE_HAS("avx512vnni") && KWISE_HAS("avx512vbmi") &&
        KWISE_HAS("avx512vbmi2") && KWISE_HAS("avx512bitalg") && KWISE_HAS("avx512vpopcntdq") &&
        KWISE_HAS("gfni"))) {
    return Simd::avx512;
  }
  return Simd::avx512_vnni;
#else
  return Simd::baseline;
#endif
}

Simd choose_simd() {
  const char* forced = std::getenv("KWISE_SIMD");
  const Simd best = best_simd();
  if (forced == nullptr || *forced == '\0') return best;
  std::string choices;
  for (std::size_t i = 0; i <= static_cast<std::size_t>(best); ++i) {
    if (kNames.at(i) == forced) return static_cast<Simd>(i);
    choices += concat(i == 0 ? "" : ", ", kNames.at(i));
  }
  throw InvalidInput(
      concat("KWISE_SIMD is '", forced, "', but this CPU runs only: ", choices, "."));
}

}  // namespace

Simd active_simd() {
  static const Simd active = choose_simd();
  return active;
}

std::vector<std::string> available_simd() {
  std::vector<std::string> names;
  for (auto i = static_cast<std::size_t>(best_simd()) + 1; i-- > 0;) {
    names.emplace_back(kNames.at(i));
  }
  return names;
}

}  // namespace kwise
