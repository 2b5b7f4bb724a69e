#include "methods/cluster/sample.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

#include "data/columns.hpp"
#include "data/distinct.hpp"
#include "linalg/dense.hpp"
#include "methods/cluster/far_rows.hpp"
#include "model/selection.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostAnswers = 6000;
/// By a fixed projection of the z-scores, which no shift or scale of a column changes.
std::vector<std::size_t> canonical_order(const Matrix& values, ThreadPool& pool) {
  const ColumnSummary columns = summarize(values, pool);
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

Matrix dequantize(Matrix values, ThreadPool& pool) {
  constexpr std::size_t kMostLevels = 12;
  // A table of a few repeated points is just those points.
  if (count_distinct(Table(values, pool), kMostLevels) < kMostLevels) return values;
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
    const std::vector<std::size_t> usual = usual_rows(sample.values, table.pool());
    if (usual.size() == sample.rows.size() || usual.size() < fewest_rows) break;
    const Matrix rest = take_rows(sample.values, usual);
    if (count_distinct(Table(rest, table.pool()), fewest) < fewest) break;
    keep_rows(sample, usual);
  }
  return sample;
}

}  // namespace

Sample draw_sample(const Table& table, const Pairs& pairs, std::size_t fewest, Random random) {
  ThreadPool& pool = table.pool();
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
  const std::vector<std::size_t> order = canonical_order(sample.values, pool);
  keep_rows(sample, order);
  sample.dequantized = dequantize(sample.values, pool);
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
