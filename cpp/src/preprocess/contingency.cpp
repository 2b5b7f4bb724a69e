#include "preprocess/contingency.hpp"

#include <cmath>
#include <limits>

#include "data/schema.hpp"
#include "preprocess/relevance.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

double levels_in_use(const std::vector<double>& counts) {
  return static_cast<double>(std::ranges::count_if(counts, [](double count) { return count > 0; }));
}

}  // namespace

Discrete::Discrete(std::span<const double> column, std::span<const double> codes)
    : count(codes.size()) {
  levels.reserve(column.size());
  for (const double value : column)
    levels.push_back(static_cast<std::uint16_t>(level_of(value, codes)));
}

Discrete::Discrete(std::span<const double> column) : count(column.size() < 400 ? 3 : 5) {
  const std::vector<double> cells = observed(column);
  std::vector<double> edges;
  for (std::size_t bin = 1; bin < count && !cells.empty(); ++bin)
    edges.push_back(quantile(cells, static_cast<double>(bin) / static_cast<double>(count)));
  levels.reserve(column.size());
  for (const double value : column) {
    const auto bin =
        static_cast<std::size_t>(std::ranges::lower_bound(edges, value) - edges.begin());
    levels.push_back(static_cast<std::uint16_t>(std::isnan(value) ? count : bin));
  }
}

Contingency::Contingency(const Discrete& a, const Discrete& b)
    : first_(a.count, 0.0), second_(b.count, 0.0) {
  std::vector<std::uint32_t> counts((a.count + 1) * (b.count + 1), 0);
  for (std::size_t i = 0; i < a.levels.size(); ++i)
    ++counts[(a.levels[i] * (b.count + 1)) + b.levels[i]];
  for (std::size_t u = 0; u < a.count; ++u) {
    for (std::size_t v = 0; v < b.count; ++v) {
      const double count = counts[(u * (b.count + 1)) + v];
      if (count == 0) continue;
      cells_.push_back({u, v, count});
      first_[u] += count;
      second_[v] += count;
      total_ += count;
    }
  }
}

double Contingency::freedom() const {
  return cells_.empty() ? 0 : (levels_in_use(first_) - 1) * (levels_in_use(second_) - 1);
}

double Contingency::likelihood_ratio() const {
  double ratio = 0;
  for (const auto [a, b, count] : cells_)
    ratio += 2 * count * std::log(count * total_ / (first_[a] * second_[b]));
  return ratio;
}

double Contingency::score() const {
  if (freedom() == 0) return 0;
  double pearson = -1;
  for (const auto [a, b, count] : cells_) pearson += count * count / (first_[a] * second_[b]);
  return chi_squared_score(std::min(pearson * (total_ - 1), likelihood_ratio()), freedom());
}

double Contingency::information() const {
  return (likelihood_ratio() - freedom()) / (2 * std::max(total_, 1.0));
}

bool Contingency::is_one_category() const {
  const double levels = std::max(levels_in_use(first_), levels_in_use(second_));
  const auto are_raised = [](const Cell& cell) { return cell.a == 1 && cell.b == 1; };
  return static_cast<double>(cells_.size()) == levels ||
         (first_.size() == 2 && second_.size() == 2 && std::ranges::none_of(cells_, are_raised));
}

std::vector<std::pair<std::size_t, std::size_t>> Contingency::repeated_levels() const {
  constexpr double kLeastCorrelation = 0.97;
  constexpr double kFewestRows = 5;
  std::vector<std::pair<std::size_t, std::size_t>> found;
  for (const auto [a, b, count] : cells_) {
    const double covariance = (total_ * count) - (first_[a] * second_[b]);
    const double spreads =
        std::sqrt(first_[a] * (total_ - first_[a]) * second_[b] * (total_ - second_[b]));
    if (std::min(count, total_ - count) >= kFewestRows && covariance > kLeastCorrelation * spreads)
      found.emplace_back(a, b);
  }
  return found;
}

bool is_binning(const Discrete& category, std::span<const double> number) {
  constexpr double kNone = std::numeric_limits<double>::infinity();
  std::vector<std::pair<double, double>> ranges(category.count + 1, {kNone, -kNone});
  for (std::size_t i = 0; i < number.size(); ++i) {
    auto& [low, high] = ranges[category.levels[i]];
    low = std::fmin(low, number[i]);
    high = std::fmax(high, number[i]);
  }
  ranges.pop_back();
  std::ranges::sort(ranges);
  const auto overlap = [](auto lower, auto upper) { return lower.second >= upper.first; };
  return std::ranges::adjacent_find(ranges, overlap) == ranges.end();
}

}  // namespace kwise
