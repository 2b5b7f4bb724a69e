#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

namespace kwise {

/// How far a call has come within its current stage.
struct Progress {
  std::string_view stage;
  std::size_t done = 0;
  std::size_t total = 0;
};

/// What every call accepts besides its method's options. No result depends on `n_threads`.
struct RunOptions {
  std::uint64_t random_state = 0;
  /// 0 follows the CPU affinity, a container's CPU quota and `OMP_NUM_THREADS`.
  std::size_t n_threads = 0;
  /// Called on the calling thread about twenty times a second. Return false to stop the call,
  /// which then throws `Cancelled`. An exception from the callback passes through.
  std::function<bool(const Progress&)> progress;
};

}  // namespace kwise
