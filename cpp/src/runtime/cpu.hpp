#pragma once

// What the processor and the operating system allow this process to use.

#include <cstddef>
#include <string>
#include <string_view>

#include "runtime/simd.hpp"

namespace kwise {

/// The best instruction set that the kernels were compiled for and that can run here. The sets are
/// nested, so it stands for all below it.
Simd best_simd();

/// Whether a Darwin kernel release, such as "21.3.0", keeps AVX-512's mask registers across a
/// signal. Those before macOS 12.2 do not.
bool darwin_keeps_avx512(std::string_view release);

/// The CPUs' worth of time that the control group mounted at `root` grants, rounded up; 0 if there
/// is no quota.
std::size_t cgroup_cpu_quota(const std::string& root);

/// The least of the CPU affinity, a container's CPU quota and `OMP_NUM_THREADS`.
std::size_t default_thread_count();

}  // namespace kwise
