#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>

#include "kwise/build_info.hpp"
#include "runtime/simd.hpp"

TEST_CASE("the forced instruction set, or else the best, is the one that runs") {
  const char* forced = std::getenv("KWISE_SIMD");
  const kwise::BuildInfo info = kwise::build_info();
  CHECK(info.simd == (forced != nullptr ? forced : info.simd_available[0]));
}

int main(int argc, char** argv) {
  constexpr int kSkipped = 77;
  const auto available = kwise::available_simd();
  const char* forced = std::getenv("KWISE_SIMD");
  if (forced != nullptr && std::count(available.begin(), available.end(), forced) == 0)
    return kSkipped;
  return doctest::Context(argc, argv).run();
}
