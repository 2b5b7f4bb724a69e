#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace kwise {

struct BuildInfo {
  std::string version;
  std::string compiler;
  /// The instruction set whose kernels run. The environment variable `KWISE_SIMD` forces one.
  std::string simd;
  /// Every instruction set that this CPU can run, best first.
  std::vector<std::string> simd_available;
  std::size_t default_threads = 0;
};

BuildInfo build_info();

}  // namespace kwise
