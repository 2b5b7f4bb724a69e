#include "methods/kl_cluster/value_kind.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>

#include "runtime/order.hpp"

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

/// Only few values come with their counts.
ValueKind kind_of(std::span<const double> values, std::span<const double> counts,
                  ThreadPool& pool) {
  const bool few = !counts.empty();
  const double n = few ? sum_of(counts) : static_cast<double>(values.size());
  const auto means_of = [&](const auto& terms_of) {
    using Terms = decltype(terms_of(0.0));
    return pool.reduce(
        Chunks(values.size(), 8),
        [&](Range range) {
          Terms sums{};
          for (std::size_t e = range.begin; e < range.end; ++e) {
            const Terms terms = terms_of(values[e]);
            for (std::size_t t = 0; t < sums.size(); ++t)
              sums[t] += terms[t] * (few ? counts[e] / n : 1 / n);
          }
          return sums;
        },
        [](Terms& total, const Terms& part) { add_to(total, part); });
  };
  const Extent extent = extent_of(values, pool);
  const double low = extent.min;
  const double high = extent.max;
  if (low == high) return {.counts = low > 0, .adds = low > 0, .certain = true};
  const double mean = means_of([](double value) { return std::array{std::abs(value)}; })[0];
  const double largest = std::max(high, -low);
  const auto [negative, top, squares, cubes] = means_of([&](double value) {
    const double offset = (std::abs(value) - mean) / largest;
    return std::array{static_cast<double>(value < 0), static_cast<double>(value == high),
                      offset * offset, offset * offset * offset};
  });
  const bool long_tail =
      negative <= kMostNegativeShare && squares * n > 1e-20 && cubes > std::pow(squares, 1.5);
  const bool scale = few && top >= kLeastTopShare;
  const bool thumbs = scale && high == 1;
  return {
      .counts = long_tail, .adds = long_tail && !thumbs, .certain = thumbs || long_tail != scale};
}

}  // namespace

Extent extent_of(std::span<const double> values, ThreadPool& pool) {
  return pool.reduce(
      Chunks(values.size(), 2),
      [&](Range range) {
        Extent part{values[0], values[0]};
        for (const double value : values.subspan(range.begin, range.size()))
          part = {std::min(part.min, value), std::max(part.max, value)};
        return part;
      },
      [](Extent& total, const Extent& part) {
        total = {std::min(total.min, part.min), std::max(total.max, part.max)};
      });
}

ValueKind value_kind(std::span<const double> values, ThreadPool& pool) {
  if (values.empty()) return {};
  const LevelTally levels = tally_levels(values, pool);
  const bool few = levels.size() <= kMostScaleLevels;
  std::vector<double> distinct;
  std::vector<double> counts;
  for (const auto& [level, count] : levels) {
    distinct.push_back(level);
    counts.push_back(count);
  }
  return few ? kind_of(distinct, counts, pool) : kind_of(values, {}, pool);
}

}  // namespace kwise
