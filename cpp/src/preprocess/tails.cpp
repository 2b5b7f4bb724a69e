#include "preprocess/tails.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>

#include "linalg/dense.hpp"
#include "preprocess/steps.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kQuantiles = 64;

/// The log likelihood per value of the best cut of ascending values into Gaussian groups of one
/// width.
double grouped_likelihood(const std::vector<double>& values) {
  constexpr std::size_t kMostGroups = 5;
  const std::size_t n = values.size();
  std::vector<double> sums(n + 1, 0.0);
  std::vector<double> squares(n + 1, 0.0);
  for (std::size_t i = 0; i < n; ++i) {
    sums[i + 1] = sums[i] + values[i];
    squares[i + 1] = squares[i] + (values[i] * values[i]);
  }
  const auto scatter = [&](std::size_t from, std::size_t to) {
    return squares[to] - squares[from] -
           (std::pow(sums[to] - sums[from], 2) / static_cast<double>(to - from));
  };
  const auto entropy = [&](std::size_t size) {
    const double share = static_cast<double>(size) / static_cast<double>(n);
    return -share * std::log(share);
  };
  // The least scatter of the first i values in the current number of groups, and that cut's
  // entropy.
  std::vector<std::pair<double, double>> cuts(n + 1);
  for (std::size_t i = 1; i <= n; ++i) cuts[i] = {scatter(0, i), entropy(i)};
  double best = std::numeric_limits<double>::lowest();
  for (std::size_t groups = 1; groups <= kMostGroups; ++groups) {
    const double variance = (cuts[n].first + (1e-3 * scatter(0, n))) / static_cast<double>(n);
    best = std::max(
        best, (-std::log(variance) / 2) - cuts[n].second - (0.03 * static_cast<double>(groups)));
    for (std::size_t to = n; to > 1 && groups < kMostGroups; --to) {
      std::size_t from = 1;
      double least = std::numeric_limits<double>::infinity();
      for (std::size_t i = 1; i < to; ++i) {
        const double total = cuts[i].first + scatter(i, to);
        from = total < least ? i : from;
        least = std::min(least, total);
      }
      cuts[to] = {least, cuts[from].second + entropy(to - from)};
    }
  }
  return best;
}

std::vector<double> quantiles_of(std::vector<double> column) {
  std::sort(column.begin(), column.end());
  std::vector<double> values(std::min(kQuantiles, column.size()));
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] = column[((2 * i) + 1) * column.size() / (2 * values.size())];
  return values;
}

std::vector<double> logarithms(std::vector<double> values, double offset) {
  for (double& value : values) value = std::log(value + offset);
  return values;
}

}  // namespace

LogShift choose_log_shift(std::vector<double> column) {
  std::vector<double> values = quantiles_of(std::move(column));
  const Outline shape = outline_of(values);
  if (std::abs(shape.skew) < 0.4) return {};
  LogShift found{shape.skew > 0 ? values.front() : values.back(), 0.0};
  const double unit = std::copysign(1 / shape.spread, shape.skew);
  for (double& value : values) value = (value - found.offset) * unit;
  // Ties at the offset would have an unbounded likelihood under the logarithm.
  std::vector<double> distinct = values;
  sort_unique(distinct);
  if (distinct.size() < 8) return {};

  double best = grouped_likelihood(distinct) + 0.01;
  for (const double offset : {0.03, 0.1, 0.2, 0.4, 0.8, 1.6, 3.2}) {
    if (outline_of(logarithms(values, offset)).skew < -0.25) continue;
    const std::vector<double> logs = logarithms(distinct, offset);
    const double likelihood =
        grouped_likelihood(logs) - (sum_of(logs) / static_cast<double>(logs.size()));
    if (likelihood <= best) continue;
    best = likelihood;
    found.slope = unit / offset;
  }
  return found;
}

std::vector<double> after_log_shift(std::span<const double> column, LogShift log,
                                    ThreadPool& pool) {
  Matrix cells(column.size(), 1);
  std::ranges::copy(column, cells.values.begin());
  if (log.slope == 0) return cells.values;
  return signed_log_step({log.offset}, {log.slope})->apply(Padded(cells), pool).matrix().values;
}

}  // namespace kwise
