#include "guided/sample.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

#include "algebra/algebra.hpp"
#include "guided/quick_kmeans.hpp"
#include "runtime/order.hpp"
#include "selection/search.hpp"
#include "table/checks.hpp"
#include "table/columns.hpp"
#include "table/distances.hpp"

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

/// Rows of the whole table that lie far beyond the sample, past a gap: a small group that it
/// missed.
std::vector<std::size_t> missed_rows(const Table& table, const Matrix& sample, Random random) {
  constexpr std::size_t kMostMissed = 200;
  Team& team = table.team();
  const Matrix anchors = quick_kmeans(sample, 4, 1, random, team).anchors;
  std::vector<std::pair<float, std::size_t>> farthest;
  std::vector<float> distances = large_vector<float>(table.rows());
  for_distances(table, anchors, [&](std::size_t row, std::span<const double> squares) {
    distances[row] = static_cast<float>(std::sqrt(squares[argmin(squares)]));
  });
  for (std::size_t row = 0; row < distances.size(); ++row) {
    if (farthest.size() > kMostMissed && distances[row] <= farthest.back().first) continue;
    const std::pair entry(distances[row], row);
    farthest.insert(std::upper_bound(farthest.begin(), farthest.end(), entry, std::greater<>()),
                    entry);
    farthest.resize(std::min(farthest.size(), kMostMissed + 1));
  }
  std::size_t count = kMostMissed;
  while (count > kMostLoneRows && farthest[count - 1].first <= 1.5F * farthest[count].first)
    --count;
  std::vector<std::size_t> rows;
  for (std::size_t i = 0; count > kMostLoneRows && i < count; ++i)
    rows.push_back(farthest[i].second);
  return rows;
}

Matrix blur_discrete_columns(Matrix values, Team& team) {
  constexpr std::size_t kMostLevels = 12;
  // A table of a few repeated points is just those points.
  if (count_distinct(Table(values, team), kMostLevels) < kMostLevels) return values;
  Random random(0);
  for (std::size_t j = 0; j < values.cols; ++j) {
    std::set<double> levels;
    for (std::size_t i = 0; i < values.rows && levels.size() <= kMostLevels; ++i)
      levels.insert(values(i, j));
    if (levels.size() < 2 || levels.size() > std::min(kMostLevels, values.rows / 4)) continue;
    std::vector<double> steps(levels.size());
    std::adjacent_difference(levels.begin(), levels.end(), steps.begin());
    const double step = *std::min_element(steps.begin() + 1, steps.end());
    for (std::size_t i = 0; i < values.rows; ++i) values(i, j) += step * (random.uniform() - 0.5);
  }
  return values;
}

void keep_rows(Sample& sample, const std::vector<std::size_t>& kept) {
  sample.rows = take(sample.rows, kept);
  sample.values = take_rows(sample.values, kept);
}

/// The given ascending rows, without the lone ones.
Sample take_usual_rows(const Table& table, std::vector<std::size_t> rows, std::size_t fewest) {
  Sample sample;
  sample.values = table.gather(select(rows));
  sample.rows = std::move(rows);
  const std::size_t fewest_rows =
      std::max<std::size_t>(sample.rows.size() * 29 / 30, 14) - kMostLoneRows;
  while (sample.rows.size() > fewest_rows) {
    const std::vector<std::size_t> usual = usual_rows(sample.values, table.team());
    if (usual.size() == sample.rows.size() || usual.size() < fewest_rows) break;
    const Matrix rest = take_rows(sample.values, usual);
    if (count_distinct(Table(rest, table.team()), fewest) < fewest) break;
    keep_rows(sample, usual);
  }
  return sample;
}

}  // namespace

Sample draw_sample(const Table& table, const Pairs& pairs, std::size_t fewest, Random random) {
  Team& team = table.team();
  Sample sample = take_usual_rows(
      table, search_rows(table.rows(), pairs, kSearchRows, random.stream(0)), fewest);
  if (table.rows() > kSearchRows) {
    if (std::vector<std::size_t> rows = missed_rows(table, sample.values, random.stream(1));
        !rows.empty()) {
      append(rows, sample.rows);
      sort_unique(rows);
      sample = take_usual_rows(table, std::move(rows), fewest);
    }
  }

  const Pairs within = pairs_within(pairs, sample.rows);
  const std::vector<std::size_t> order = canonical_order(sample.values, team);
  keep_rows(sample, order);
  sample.blurred = blur_discrete_columns(sample.values, team);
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
