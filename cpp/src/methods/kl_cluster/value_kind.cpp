#include "methods/kl_cluster/value_kind.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace kwise {
namespace {

/// Half points from 0 to 10.
constexpr std::size_t kMostScaleLevels = 21;
constexpr double kLeastTopShare = 0.01;
/// Refunds make some amounts negative.
constexpr double kMostNegativeShare = 0.1;

bool has_few_levels(std::span<const double> values) {
  std::vector<double> levels;
  for (const double value : values) {
    std::size_t matches = 0;
    for (const double level : levels) matches += level == value ? 1 : 0;
    if (matches > 0) continue;
    if (levels.size() == kMostScaleLevels) return false;
    levels.push_back(value);
  }
  return true;
}

/// The skewness of the values' sizes, none of which is above `largest`.
double skewness_of_sizes(std::span<const double> values, double largest) {
  const auto n = static_cast<double>(values.size());
  double mean = 0;
  for (const double value : values) mean += std::abs(value) / largest / n;
  double squares = 0;
  double cubes = 0;
  for (const double value : values) {
    const double offset = (std::abs(value) / largest) - mean;
    squares += offset * offset;
    cubes += offset * offset * offset;
  }
  return squares > 0 ? cubes / n / std::pow(squares / n, 1.5) : 0.0;
}

}  // namespace

ValueKind value_kind(std::span<const double> values) {
  if (values.empty()) return {};
  const auto [low, high] = std::ranges::minmax(values);
  if (low == high) return {.counts = low > 0, .adds = low > 0, .certain = true};

  const auto share = [&](const auto& holds) {
    return static_cast<double>(std::ranges::count_if(values, holds)) /
           static_cast<double>(values.size());
  };
  const bool long_tail = share([](double value) { return value < 0; }) <= kMostNegativeShare &&
                         skewness_of_sizes(values, std::max(high, -low)) > 1;
  const bool scale = has_few_levels(values) &&
                     share([top = high](double value) { return value == top; }) >= kLeastTopShare;
  const bool thumbs = scale && high == 1;
  return {
      .counts = long_tail, .adds = long_tail && !thumbs, .certain = thumbs || long_tail != scale};
}

}  // namespace kwise
