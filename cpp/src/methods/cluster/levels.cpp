#include "methods/cluster/levels.hpp"

#include <algorithm>
#include <cmath>

#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"

namespace kwise {

Levels::Levels(std::span<const double> column) {
  std::vector<double> sorted(column.begin(), column.end());
  std::ranges::sort(sorted);
  for (const double value : sorted) {
    if (values.empty() || value != values.back()) {
      values.push_back(value);
      counts.push_back(0);
    }
    ++counts.back();
  }
}

double Levels::step() const {
  std::vector<double> gaps;
  for (std::size_t i = 1; i < values.size(); ++i) gaps.push_back(values[i] - values[i - 1]);
  if (gaps.empty()) return 0;
  const double usual = quantile(gaps, 0.4);
  const auto regular =
      std::ranges::count_if(gaps, [&](double gap) { return std::abs(gap - usual) < 0.01 * usual; });
  if (3 * regular >= std::ssize(gaps)) return usual;
  return values.size() <= tuning::kMostLevels ? std::ranges::min(gaps) : 0.0;
}

Dither Levels::dither() const {
  const std::size_t top = spike();
  const std::size_t count = values.size();
  if (step() > 0 || count < 2 || (top != 0 && top + 1 != count)) return {step()};
  // A spike at one end, such as a share of 0, fills the gap beside it unless that is wide.
  const double spread = values[3 * count / 4] - values[count / 4];
  return {0.0, values[top],
          std::clamp(values[top == 0 ? 1 : top - 1] - values[top], -spread, spread)};
}

double Levels::widest_gap() const {
  double widest = 0;
  for (std::size_t i = 1; i < values.size(); ++i)
    widest = std::max(widest, values[i] - values[i - 1]);
  return widest;
}

std::size_t Levels::spike() const {
  const std::size_t top = argmax(counts);
  const auto rivals = std::ranges::count_if(
      counts, [&](std::size_t count) { return 3 * (count + 1) > counts[top]; });
  return rivals == 1 && counts[top] > 5 ? top : values.size();
}

}  // namespace kwise
