#include "methods/kl_cluster/value_kind.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <map>

namespace kwise {
namespace {

/// Half points from 0 to 10.
constexpr std::size_t kMostScaleLevels = 21;
constexpr double kLeastTopShare = 0.01;
/// Refunds make some amounts negative.
constexpr double kMostNegativeShare = 0.1;

/// The distinct values and their counts; more than `kMostScaleLevels` of them if there are more.
using LevelTally = std::map<double, double>;

LevelTally tally_levels(std::span<const double> values, ThreadPool& pool) {
  return pool.reduce(
      Chunks(values.size(), 4),
      [&](Range range) {
        // Open addressing, at a load that makes a second probe rare.
        std::array<double, 256> levels{};
        std::array<std::size_t, 256> counts{};
        for (std::size_t e = range.begin, seen = 0; e < range.end && seen <= kMostScaleLevels;
             ++e) {
          auto at = static_cast<std::uint8_t>(
              (std::bit_cast<std::uint64_t>(values[e] + 0.0) * 0x9e3779b97f4a7c15ULL) >> 56U);
          while (counts[at] > 0 && levels[at] != values[e]) ++at;
          levels[at] = values[e];
          seen += counts[at]++ == 0 ? 1U : 0U;
        }
        LevelTally found;
        for (std::size_t at = 0; at < levels.size(); ++at) {
          if (counts[at] > 0) found[levels[at]] = static_cast<double>(counts[at]);
        }
        return found;
      },
      [](LevelTally& total, const LevelTally& part) {
        for (const auto& [level, count] : part) total[level] += count;
      });
}

/// for_each(visit) calls visit(value, count) for all values. `few` says that they are few.
template <class ForEach>
ValueKind kind_of(double n, bool few, const ForEach& for_each) {
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  double mean = 0;
  double negative = 0;
  for_each([&](double value, double count) {
    low = std::min(low, value);
    high = std::max(high, value);
    mean += std::abs(value) * (count / n);
    negative += value < 0 ? count : 0.0;
  });
  if (low == high) return {.counts = low > 0, .adds = low > 0, .certain = true};
  const double largest = std::max(high, -low);
  double top = 0;
  double squares = 0;
  double cubes = 0;
  for_each([&](double value, double count) {
    const double offset = (std::abs(value) - mean) / largest;
    top += value == high ? count : 0.0;
    squares += count * offset * offset;
    cubes += count * offset * offset * offset;
  });
  const bool long_tail = negative / n <= kMostNegativeShare && squares > 1e-20 &&
                         cubes / n > std::pow(squares / n, 1.5);
  const bool scale = few && top / n >= kLeastTopShare;
  const bool thumbs = scale && high == 1;
  return {
      .counts = long_tail, .adds = long_tail && !thumbs, .certain = thumbs || long_tail != scale};
}

}  // namespace

ValueKind value_kind(std::span<const double> values, ThreadPool& pool) {
  if (values.empty()) return {};
  const LevelTally levels = tally_levels(values, pool);
  const bool few = levels.size() <= kMostScaleLevels;
  return kind_of(static_cast<double>(values.size()), few, [&](const auto& visit) {
    if (few) {
      for (const auto& [level, count] : levels) visit(level, count);
    } else {
      for (const double value : values) visit(value, 1.0);
    }
  });
}

}  // namespace kwise
