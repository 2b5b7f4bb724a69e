#include "runtime/simd.hpp"

#include <array>
#include <cstdlib>
#include <string_view>

#include "runtime/cpu.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::array<std::string_view, 4> kNames = {"baseline", "avx2", "avx512", "avx512_vnni"};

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
