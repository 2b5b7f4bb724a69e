#include "methods/cluster/draw.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "data/columns.hpp"
#include "data/distinct.hpp"
#include "kmeans/uniform.hpp"
#include "linalg/dense.hpp"
#include "methods/cluster/copies.hpp"
#include "methods/cluster/far_rows.hpp"
#include "methods/cluster/levels.hpp"
#include "methods/cluster/rare_rows.hpp"
#include "methods/cluster/tuning.hpp"
#include "model/selection.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// Keeps the points that are not marked, if enough distinct ones are left.
bool drop_marked(Sample& sample, const std::vector<bool>& marked, std::size_t fewest_points,
                 std::size_t fewest) {
  Sample rest = sample;
  std::vector<std::size_t> kept = positions(sample.size());
  std::erase_if(kept, [&](std::size_t i) { return marked[i]; });
  if (kept.size() == sample.size() || kept.size() < fewest_points) return false;
  rest.keep(kept);
  if (fewest > 1 && copies_of(rest).size() < fewest) return false;
  sample = std::move(rest);
  return true;
}

/// Whether some points have about the means of all points, in the first columns. A real group does
/// not.
bool are_typical(const Sample& sample, const std::vector<std::size_t>& points) {
  const Range columns{0, std::min<std::size_t>(sample.table->cols(), 32)};
  const ColumnSummary all = summarize(
      sample.filled(evenly_spaced(positions(sample.size()), 2000), columns), sample.pool());
  const std::vector<double> means = column_means(sample.filled(points, columns));
  const double allowed = 0.2 + (4 / std::sqrt(static_cast<double>(points.size())));
  return std::ranges::all_of(positions(means.size()), [&](std::size_t j) {
    return std::abs(means[j] - all.mean[j]) <= (allowed * all.spread[j]) + 1e-9;
  });
}

/// The points with a cell that was filled with its column's mean. They would form flat groups.
std::vector<bool> filled_points(const Sample& sample) {
  const std::vector<std::size_t> all = positions(sample.size());
  const Scaling& scaling = sample.table->scaling();
  std::vector<double> fills(sample.table->cols(), std::nan(""));
  sample.for_columns(
      evenly_spaced(all, std::min<std::size_t>(sample.column_points(), 1000)),
      [&](std::size_t j, std::span<const double> column) {
        const Levels levels(column);
        if (levels.spike() == levels.values.size() || levels.values.size() <= tuning::kMostLevels ||
            sample.plan->schema.is_category(j))
          return;
        const double value = levels.values[levels.spike()];
        const double offset =
            std::abs(value - (sum_of(column) / static_cast<double>(column.size()))) /
            outline_of(column).spread;
        // A round number near the mean is more likely a real value.
        const double hundredths = 100 * ((value / scaling.scale[j]) + scaling.shift[j]);
        if (offset < (std::abs(hundredths - std::round(hundredths)) < 1e-6 ? 1e-6 : 0.15))
          fills[j] = value;
      });
  std::vector<bool> filled(all.size(), false);
  for (std::size_t j = 0; j < fills.size(); ++j) {
    if (std::isnan(fills[j])) continue;
    const Matrix column = sample.values(all, {j, j + 1}, false);
    std::vector<std::size_t> points = all;
    std::erase_if(points, [&](std::size_t i) { return column.values[i] != fills[j]; });
    if (!are_typical(sample, points)) continue;
    for (const std::size_t i : points) filled[i] = true;
  }
  return filled;
}

/// By a fixed projection of the z-scores, which no shift or scale of a column changes, and then
/// shuffled, with the paired points first.
std::vector<std::size_t> canonical_order(const Sample& sample) {
  const std::vector<std::size_t> all = positions(sample.size());
  const std::size_t d = sample.table->cols();
  const Matrix first = sample.filled(std::span(all).first(1), {0, d});
  // Calls visit(point, its offsets from the first point).
  const auto for_offsets = [&](Range range, const auto& visit) {
    const std::size_t batch = ((std::size_t{1} << 15U) / d) + 8;
    for (std::size_t at = range.begin; at < range.end; at += batch) {
      const auto points = std::span(all).subspan(at, std::min(batch, range.end - at));
      const Matrix offsets = shifted(sample.filled(points, {0, d}), first.values, -1);
      for (std::size_t i = 0; i < offsets.rows; ++i) visit(at + i, offsets.row(i));
    }
  };
  const Chunks chunks = Chunks::for_sums(all.size(), sample.table->scattered_row_cost(), 2 * d);
  const Matrix sums = sample.pool().reduce(
      chunks,
      [&](Range range) {
        Matrix part(2, d);
        for_offsets(range, [&](std::size_t, std::span<const double> offsets) {
          add_to(part.row(0), offsets);
          for (std::size_t j = 0; j < d; ++j) part(1, j) += offsets[j] * offsets[j];
        });
        return part;
      },
      [](Matrix& total, const Matrix& part) { add_to(total.values, part.values); });
  Random random(0);
  std::vector<double> factors(d, 0.0);
  for (std::size_t j = 0; j < d; ++j) {
    const double scatter = sums(1, j) - (sums(0, j) / static_cast<double>(all.size()) * sums(0, j));
    if (std::isnormal(scatter) && scatter > 0) factors[j] = random.normal() / std::sqrt(scatter);
  }
  std::vector<double> keys(all.size());
  sample.pool().for_each(chunks, [&](Range range) {
    for_offsets(range, [&](std::size_t point, std::span<const double> offsets) {
      keys[point] = std::inner_product(offsets.begin(), offsets.end(), factors.begin(), 0.0);
    });
  });
  std::vector<std::size_t> order = order_by(all.size(), [&](std::size_t i) { return keys[i]; });
  Random(1).shuffle(order);
  const std::vector<bool> paired = sample.are_paired();
  std::ranges::stable_partition(order, [&](std::size_t i) { return paired[i]; });
  return order;
}

/// Leaves out the points with nothing in them, and draws others if that leaves too few.
void drop_empty(Sample& sample, std::size_t fewest) {
  const auto is_empty = [&](std::size_t row) {
    return sample.plan->is_empty(sample.table->view(), row);
  };
  std::erase_if(sample.rows, is_empty);
  if (sample.size() < sample.table->rows() && copies_of(sample).size() < fewest) {
    append(sample.rows, distinct_rows(*sample.table, fewest + 1));
    std::erase_if(sample.rows, is_empty);
  }
  require(sample.size() > 0, "X has no row with a value in a column that can be used.");
}

}  // namespace

Sample draw_sample(const Table& table, const Plan& plan, const Pairs& pairs, std::size_t size,
                   std::size_t fewest, Random random) {
  Sample sample{&table, &plan, random_positions(table.rows(), size, random.stream(0))};
  if (table.rows() > size) {
    const RareRows rare(table.view(), sample.rows, plan, table.pool());
    append(sample.rows, rare.among(farthest_rows(table.view(), rare.search, table.pool())));
  }
  drop_empty(sample, fewest);
  const std::vector<std::size_t> paired =
      some_paired_rows(pairs, tuning::kCorePoints, random.stream(1));
  append(sample.rows, paired);
  sort_unique(sample.rows);
  sample.answers = answers_of(pairs_within(pairs, paired));
  for (auto& [pair, same] : sample.answers)
    pair = {position_of(paired[pair.first], sample.rows),
            position_of(paired[pair.second], sample.rows)};
  drop_copies(sample);
  const std::size_t most_kept = std::max<std::size_t>(sample.size() * 29 / 30, 14) - kMostLoneRows;
  while (sample.size() > most_kept && drop_marked(sample, lone_points(sample), most_kept, fewest)) {
  }
  drop_marked(sample, filled_points(sample), std::max<std::size_t>(sample.size() * 2 / 5, 14),
              fewest);
  sample.keep(canonical_order(sample));
  sample.answers = evenly_spaced(sample.answers, tuning::kMostAnswers);
  return sample;
}

}  // namespace kwise
