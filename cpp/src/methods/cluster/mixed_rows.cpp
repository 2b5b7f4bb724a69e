#include "methods/cluster/mixed_rows.hpp"

#include <cmath>

#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"

namespace kwise {

MixedRows mixed_rows(const Sample& sample, const std::vector<ColumnProfile>& columns) {
  constexpr double kFarthestScore = 5;
  std::vector<std::size_t> discrete;
  std::vector<std::size_t> numbers;
  for (const std::size_t j :
       order_by(columns.size(), [&](std::size_t at) { return !columns[at].is_relevant(); })) {
    const ColumnProfile& column = columns[j];
    if (column.spread == 0 || (!column.is_relevant() && column.codes.size() > tuning::kMostLevels))
      continue;
    (column.codes.empty() ? numbers : discrete).push_back(j);
  }
  discrete.resize(std::min(discrete.size(), tuning::kMostDiscrete));
  numbers.resize(std::min(numbers.size(), tuning::kMixtureFeatures));
  const std::vector<std::size_t> points = positions(sample.size());
  MixedRows rows{.slots = std::vector<std::uint32_t>(points.size() * discrete.size()),
                 .numbers = Matrix(points.size(), numbers.size())};
  const auto add_weight = [&](const ColumnProfile& column) {
    rows.weights.push_back(column.weight * column.weight /
                           (column.is_nominal ? 1.0 : column.multiplicity));
  };
  for (const std::size_t j : discrete)
    rows.starts.push_back(rows.starts.back() + static_cast<std::uint32_t>(columns[j].codes.size()));
  for (std::size_t at = 0; at < discrete.size(); ++at) {
    const ColumnProfile& column = columns[discrete[at]];
    const Matrix cells = sample.values(points, {discrete[at], discrete[at] + 1}, false);
    for (const std::size_t i : points) {
      const std::size_t level = level_of(cells.values[i], column.codes);
      rows.slots[(i * discrete.size()) + at] =
          level == column.codes.size() || column.levels[level].is_echo
              ? rows.starts.back()
              : rows.starts[at] + static_cast<std::uint32_t>(level);
    }
    add_weight(column);
  }
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    const ColumnProfile& column = columns[numbers[at]];
    const std::vector<double> cells =
        after_log_shift(sample.values(points, {numbers[at], numbers[at] + 1}, true).values,
                        column.log, sample.pool());
    for (const std::size_t i : points)
      rows.numbers(i, at) =
          std::clamp((cells[i] - column.mean) / column.spread, -kFarthestScore, kFarthestScore);
    add_weight(column);
  }
  return rows;
}

}  // namespace kwise
