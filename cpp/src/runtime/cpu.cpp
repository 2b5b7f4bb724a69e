#include "runtime/cpu.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <initializer_list>
#include <sstream>
#include <thread>
#include <utility>

#ifdef __linux__
#include <sched.h>
#endif
#ifdef __APPLE__
#include <sys/sysctl.h>
#include <sys/utsname.h>
#endif

#include "hwy/detect_targets.h"
#include "hwy/x86_cpuid.h"

namespace kwise {

// CPUID is read directly, since __builtin_cpu_supports needs a runtime that clang-cl does not link.
#if (HWY_TARGETS & HWY_AVX2) && (defined(__GNUC__) || defined(__clang__))
namespace {

enum CpuidRegister : std::uint8_t { kEbx = 1, kEcx = 2 };

bool cpuid_has(std::uint32_t leaf, CpuidRegister where, std::initializer_list<int> bits) {
  if (leaf > hwy::x86::MaxLevel()) return false;
  std::array<std::uint32_t, 4> registers{};
  hwy::x86::Cpuid(leaf, 0, registers.data());
  return std::ranges::all_of(bits,
                             [&](int bit) { return hwy::x86::IsBitSet(registers[where], bit); });
}

/// Whether the operating system saves these parts of the register state (XCR0).
bool system_saves(std::uint32_t parts) {
  std::uint32_t low = 0;
  std::uint32_t high = 0;
  __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return (low & parts) == parts;
}

bool system_allows_avx512() {
#ifdef __APPLE__
  // macOS enables that state on first use, so XCR0 does not show it.
  int enabled = 0;
  std::size_t size = sizeof(enabled);
  utsname system{};
  return sysctlbyname("hw.optional.avx512f", &enabled, &size, nullptr, 0) == 0 && enabled != 0 &&
         uname(&system) == 0 && darwin_keeps_avx512(system.release);
#else
  return system_saves(0xE0);  // The mask registers and both parts of the ZMM registers.
#endif
}

}  // namespace

Simd best_simd() {
  const bool avx2 = cpuid_has(1, kEcx, {12, 27, 28, 29}) &&  // FMA, OSXSAVE, AVX, F16C
                    cpuid_has(7, kEbx, {3, 5, 8}) &&         // BMI, AVX2, BMI2
                    system_saves(0x6);                       // XMM, YMM
  if (!avx2) return Simd::baseline;
  const bool avx512 = (HWY_TARGETS & HWY_AVX3) != 0 &&
                      cpuid_has(7, kEbx, {16, 17, 28, 30, 31}) &&  // F, DQ, CD, BW, VL
                      system_allows_avx512();
  if (!avx512) return Simd::avx2;
  const bool vnni =
      (HWY_TARGETS & HWY_AVX3_DL) != 0 &&
      cpuid_has(7, kEcx, {1, 6, 8, 11, 12, 14});  // VBMI, VBMI2, GFNI, VNNI, BITALG, VPOPCNTDQ
  return vnni ? Simd::avx512_vnni : Simd::avx512;
}
#else
Simd best_simd() { return Simd::baseline; }
#endif

bool darwin_keeps_avx512(std::string_view release) {
  std::pair version(0, 0);
  char dot = 0;
  std::istringstream(std::string(release)) >> version.first >> dot >> version.second;
  return version >= std::pair(21, 3);
}

std::size_t cgroup_cpu_quota(const std::string& root) {
  // No quota reads as "max" in version 2, and as -1 in version 1.
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (!(std::ifstream(root + "/cpu.max") >> quota >> period)) {
    std::ifstream(root + "/cpu/cpu.cfs_quota_us") >> quota;
    std::ifstream(root + "/cpu/cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? static_cast<std::size_t>(((quota - 1) / period) + 1) : 0;
}

std::size_t default_thread_count() {
  std::size_t count = std::max(1U, std::thread::hardware_concurrency());
  const auto limit_to = [&](std::size_t most) { count = most > 0 ? std::min(count, most) : count; };
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) {
    count = static_cast<std::size_t>(CPU_COUNT(&allowed));
  }
  static const std::size_t quota = cgroup_cpu_quota("/sys/fs/cgroup");
  limit_to(quota);
#endif
  if (const char* text = std::getenv("OMP_NUM_THREADS")) limit_to(std::strtoul(text, nullptr, 10));
  return count;
}

}  // namespace kwise
