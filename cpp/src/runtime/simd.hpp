#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace kwise {

/// The instruction sets that the kernels are compiled for. `baseline` is the compiler's default:
/// SSE2 on x86-64, NEON on aarch64.
enum class Simd : std::uint8_t { baseline, avx2, avx512, avx512_vnni };

/// The best set that the CPU has, or the one that `KWISE_SIMD` names.
Simd active_simd();

std::vector<std::string> available_simd();

}  // namespace kwise
