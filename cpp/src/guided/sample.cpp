#include "guided/sample.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "algebra/algebra.hpp"
#include "runtime/order.hpp"
#include "selection/search.hpp"
#include "table/checks.hpp"
#include "table/columns.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostAnswers = 6000;
/// More far rows than this may be a cluster.
constexpr std::size_t kMostLoneRows = 2;

/// Marks the few largest values if a gap wider than the range of the others sets them apart.
void mark_lone(const std::vector<double>& values, std::vector<bool>& lone) {
  std::vector<double> top(kMostLoneRows + 1);
  std::partial_sort_copy(values.begin(), values.end(), top.begin(), top.end(), std::greater<>());
  const double lowest = values[argmin(values)];
  for (std::size_t count = kMostLoneRows; count > 0; --count) {
    if (top[count] == lowest || top[count - 1] - top[count] <= top[count] - lowest) continue;
    // A column that is mostly one value has no range to speak of.
    if (quantile(values, 0.25) == quantile(values, 0.75)) return;
    for (std::size_t i = 0; i < values.size(); ++i)
      lone[i] = lone[i] || values[i] >= top[count - 1];
    return;
  }
}

/// The rows that are not far from all the rest, in one column or overall.
std::vector<std::size_t> usual_rows(const Matrix& values, Team& team) {
  const Matrix columns = transposed(values);
  std::vector<bool> lone(values.rows, false);
  std::vector<double> distances(values.rows, 0.0);
  for (std::size_t j = 0; j < columns.rows; ++j) {
    team.checkpoint();
    std::vector<double> column(columns.row(j).begin(), columns.row(j).end());
    for (int side = 0; side < 2; ++side) {
      mark_lone(column, lone);
      for (double& value : column) value = -value;
    }
    const std::vector<double> some = evenly_spaced(column, 255);
    const double middle = quantile(some, 0.5);
    const double width = quantile(some, 0.95) - quantile(some, 0.05);
    for (std::size_t i = 0; width > 0 && i < column.size(); ++i) {
      distances[i] += std::min(std::pow((column[i] - middle) / width, 2), 1e100);
    }
  }
  for (double& distance : distances) distance = std::sqrt(distance);
  distances.push_back(0);
  lone.push_back(false);
  mark_lone(distances, lone);
  std::vector<std::size_t> usual = positions(values.rows);
  std::erase_if(usual, [&](std::size_t i) { return lone[i]; });
  return usual;
}

/// By a fixed projection of the z-scores, which no shift or scale of a column changes.
std::vector<std::size_t> canonical_order(const Matrix& values, Team& team) {
  const ColumnSummary columns = summarize(values, team);
  std::vector<double> keys(values.rows, 0.0);
  Random random(0);
  for (std::size_t j = 0; j < values.cols; ++j) {
    if (is_constant(columns, j)) continue;
    const double factor = random.normal() / columns.spread[j];
    for (std::size_t i = 0; i < values.rows; ++i)
      keys[i] += factor * (values(i, j) - columns.mean[j]);
  }
  return order_by(values.rows, [&](std::size_t i) { return keys[i]; });
}

void keep_rows(Sample& sample, const std::vector<std::size_t>& kept) {
  sample.rows = take(sample.rows, kept);
  sample.values = take_rows(sample.values, kept);
}

}  // namespace

Sample draw_sample(const Table& table, const Pairs& pairs, std::size_t fewest, Random random) {
  Team& team = table.team();
  Sample sample;
  sample.rows = search_rows(table.rows(), pairs, kSearchRows, random.stream(0));
  sample.values = table.gather(select(sample.rows));
  const std::vector<std::size_t> drawn = sample.rows;

  const std::size_t fewest_rows =
      std::max<std::size_t>(drawn.size() - std::min(drawn.size(), 2 + (drawn.size() / 30)), 12);
  while (sample.rows.size() > fewest_rows) {
    const std::vector<std::size_t> usual = usual_rows(sample.values, team);
    if (usual.size() == sample.rows.size() || usual.size() < fewest_rows) break;
    const Matrix rest = take_rows(sample.values, usual);
    if (count_distinct(Table(rest, team), fewest) < fewest) break;
    keep_rows(sample, usual);
  }

  const Pairs within = pairs_within(pairs, sample.rows);
  const std::vector<std::size_t> order = canonical_order(sample.values, team);
  keep_rows(sample, order);
  const std::vector<std::size_t> places =
      order_by(order.size(), [&](std::size_t i) { return order[i]; });
  for_each_pair(within, [&](Pair pair, bool must) {
    const auto [low, high] = std::minmax(places[pair.first], places[pair.second]);
    sample.answers.push_back({{low, high}, must});
  });
  std::sort(sample.answers.begin(), sample.answers.end(), [](const Answer& a, const Answer& b) {
    return std::tie(a.pair, a.same) < std::tie(b.pair, b.same);
  });
  sample.answers = evenly_spaced(sample.answers, kMostAnswers);
  return sample;
}

}  // namespace kwise
