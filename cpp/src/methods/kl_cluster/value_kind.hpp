#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "runtime/thread_pool.hpp"

namespace kwise {

/// What the values of a log measure.
struct ValueKind {
  /// Whether they are distributed as counts and amounts are, and not as ratings.
  bool counts = false;
  /// Whether repeats add. Thumbs that are mostly down look like counts, but do not add.
  bool adds = false;
  /// If false, `adds` is only the better guess.
  bool certain = false;
};

/// Ratings lie on a short scale whose top is in use. Counts and amounts have a long upper tail, and
/// are seldom negative. The order of the values plays no part.
ValueKind value_kind(std::span<const double> values, ThreadPool& pool);

using Extent = std::ranges::minmax_result<double>;

/// There must be a value.
Extent extent_of(std::span<const double> values, ThreadPool& pool);

}  // namespace kwise
