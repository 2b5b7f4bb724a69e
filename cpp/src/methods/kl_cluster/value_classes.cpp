#include "methods/kl_cluster/value_classes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <optional>

#include "methods/cops/cops.hpp"
#include "methods/kl_cluster/value_kind.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostClasses = 1000;
constexpr std::size_t kMostCopsClasses = 32;
constexpr std::size_t kFallbackClasses = 10;
constexpr std::size_t kMostLevels = 4096;

/// Ascending values, and how often each occurs.
struct Levels {
  std::vector<double> values;
  std::vector<double> counts;

  /// The value may not be below the last one.
  void add(double value, double count) {
    if (values.empty() || values.back() != value) {
      values.push_back(value);
      counts.push_back(0);
    }
    counts.back() += count;
  }

  [[nodiscard]] double between(std::size_t lower, std::size_t upper) const {
    return std::max(std::midpoint(values[lower], values[upper]),
                    std::nextafter(values[lower], values[upper]));
  }
};

/// Counts the distinct values in a small hash table. Returns no levels if there are too many.
Levels count_few_levels(std::span<const double> values) {
  constexpr std::size_t kSlots = 2 * kMostLevels;
  std::vector<double> keys(kSlots, 0.0);
  std::vector<std::size_t> counts(kSlots, 0);
  std::vector<std::size_t> used;
  for (const double value : values) {
    std::size_t slot = mix(std::bit_cast<std::uint64_t>(value + 0.0)) % kSlots;
    while (counts[slot] != 0 && keys[slot] != value) slot = (slot + 1) % kSlots;
    if (counts[slot]++ != 0) continue;
    if (used.size() == kMostLevels) return {};
    keys[slot] = value;
    used.push_back(slot);
  }
  std::sort(used.begin(), used.end(),
            [&](std::size_t a, std::size_t b) { return keys[a] < keys[b]; });
  const std::vector<std::size_t> found = take(counts, used);
  return {take(keys, used), {found.begin(), found.end()}};
}

/// All levels, or those of a sample of about 200,000 cells if the values are continuous.
Levels find_levels(const std::vector<double>& values, ThreadPool& pool) {
  const Chunks chunks(values.size(), 1, 16);
  std::map<double, double> counts;
  bool few = true;
  for (const Levels& part : pool.map(chunks.size(), [&](std::size_t i) {
         return count_few_levels(std::span(values).subspan(chunks[i].begin, chunks[i].size()));
       })) {
    few = few && !part.values.empty();
    for (std::size_t i = 0; i < part.values.size(); ++i) counts[part.values[i]] += part.counts[i];
  }
  Levels levels;
  if (few && counts.size() <= kMostLevels) {
    for (const auto& [value, count] : counts) levels.add(value, count);
    return levels;
  }
  const std::uint64_t bar = UINT64_MAX / ((values.size() / 200'000) + 1);
  const Random random(0);
  const auto draw = [&](Range range) {
    std::vector<double> some;
    for (std::size_t e = range.begin; e < range.end; ++e) {
      if (random.at(e) <= bar) some.push_back(values[e]);
    }
    return some;
  };
  std::vector<double> sample = pool.reduce(Chunks(values.size(), 4), draw, append<double>);
  std::sort(sample.begin(), sample.end());
  for (const double value : sample) levels.add(value, 1);
  return levels;
}

/// Classes of about equal counts; a level is never split, so each of few levels is its own class.
std::vector<double> quantile_cuts(const Levels& levels, std::size_t classes) {
  std::vector<double> cuts;
  double left = sum_of(levels.counts);
  double taken = 0;
  for (std::size_t i = 0; i + 1 < levels.values.size() && cuts.size() + 1 < classes; ++i) {
    const std::size_t open = classes - cuts.size();
    taken += levels.counts[i];
    const bool full = taken + (levels.counts[i + 1] / 2) > left / static_cast<double>(open);
    if (!full && levels.values.size() - i > open) continue;
    cuts.push_back(levels.between(i, i + 1));
    left -= taken;
    taken = 0;
  }
  return cuts;
}

/// COPS' classes, unless they are too many, or one of them lumps most values together.
std::vector<double> cops_cuts(const Levels& levels, ThreadPool& pool) {
  const Cops found =
      cops(MatrixView(levels.values.data(), levels.values.size(), 1), levels.counts, pool);
  std::vector<double> cuts;
  std::size_t largest_levels = 0;
  double largest_count = 0;
  std::optional<std::size_t> previous;
  for (std::size_t i = 0; i < levels.values.size(); ++i) {
    if (found.labels[i] < 0) continue;
    if (previous && found.labels[*previous] != found.labels[i])
      cuts.push_back(levels.between(*previous, i));
    previous = i;
    if (found.labels[i] != 0) continue;
    ++largest_levels;
    largest_count += levels.counts[i];
  }
  const bool giant = largest_levels > 1 && largest_count > 0.5 * sum_of(levels.counts);
  const bool lost_levels =
      levels.values.size() <= kFallbackClasses && cuts.size() + 1 < levels.values.size();
  const bool usable = !giant && !lost_levels && !cuts.empty() && cuts.size() < kMostCopsClasses;
  return usable ? cuts : quantile_cuts(levels, kFallbackClasses);
}

}  // namespace

std::vector<double> value_edges(const std::vector<double>& values, const KLClusterOptions& options,
                                ThreadPool& pool) {
  require(std::max(options.value_classes, options.value_edges.size()) <= kMostClasses,
          "value_bins asks for more classes than the limit of ", kMostClasses, ".");
  const auto [low, high] = extent_of(values, pool);
  std::vector<double> edges = options.value_edges;
  if (!edges.empty()) {
    require(
        std::adjacent_find(edges.begin(), edges.end(), std::greater_equal<>()) == edges.end() &&
            std::none_of(edges.begin(), edges.end(), [](double edge) { return std::isnan(edge); }),
        "The edges in value_bins must be ascending numbers.");
    // Every given edge separates values, whether or not the caller included the outer ones.
    if (edges.back() < high || edges.size() == 1) edges.push_back(std::max(high, edges.back()));
    if (edges.front() > low) edges.insert(edges.begin(), low);
    return edges;
  }
  const Levels levels = find_levels(values, pool);
  edges = options.value_classes > 0 ? quantile_cuts(levels, options.value_classes)
                                    : cops_cuts(levels, pool);
  edges.insert(edges.begin(), low);
  edges.push_back(high);
  return edges;
}

}  // namespace kwise
