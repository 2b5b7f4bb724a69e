#include "methods/cluster/draw.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "data/distinct.hpp"
#include "data/labels.hpp"
#include "kmeans/costliest.hpp"
#include "kmeans/nearest.hpp"
#include "kmeans/uniform.hpp"
#include "linalg/dense.hpp"
#include "methods/cluster/far_rows.hpp"
#include "methods/cluster/levels.hpp"
#include "methods/cluster/tuning.hpp"
#include "model/selection.hpp"
#include "neighbors/nearest_neighbors.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// Calls visit(column number, its exact values at all points), in parallel.
template <class Visit>
void for_columns(const Sample& sample, const std::vector<std::size_t>& points, const Visit& visit) {
  for (const Range run : sample.column_runs(points.size())) {
    const Matrix columns = transposed(sample.values(points, run, false));
    sample.pool().for_each(Chunks(run.size(), 32 * points.size()), [&](Range range) {
      for (std::size_t j = range.begin; j < range.end; ++j) visit(run.begin + j, columns.row(j));
    });
  }
}

/// The points of each distinct row.
std::vector<std::vector<std::size_t>> copies_of(const Sample& sample) {
  std::unordered_map<std::uint64_t, Label> numbers;
  std::vector<Label> labels;
  sample.table->read(select(sample.rows), [&](Block block, std::size_t) {
    for (std::size_t i = 0; i < block.rows; ++i)
      labels.push_back(
          numbers.try_emplace(hash_row(block.row(i), block.cols), numbers.size()).first->second);
  });
  return members_of(labels, numbers.size());
}

/// How many copies of each distinct row count. On a crowded grid, equal rows are separate cases
/// that rounding has made equal, and their numbers are the density. Anywhere else, one counts.
std::vector<std::size_t> counted_copies(const Sample& sample,
                                        const std::vector<std::size_t>& distinct,
                                        std::vector<std::size_t> counts,
                                        const std::vector<std::size_t>& levels) {
  const std::size_t d = levels.size();
  bool crowded = distinct.size() > 1 && 10 * distinct.size() < 9 * sample.size() && d <= 64;
  for (std::size_t j = 0; j < d; ++j)
    crowded = crowded && (sample.dithers[j].step > 0 || levels[j] == 1);
  Neighbors near;
  if (crowded) {
    std::vector<double> scales;
    for (const Dither& dither : sample.dithers)
      scales.push_back(dither.step > 0 ? 1 / dither.step : 0.0);
    near = nearest_neighbors(scaled_columns(sample.values(distinct, {0, d}, false), scales), 4,
                             sample.pool());
    std::size_t touching = 0;
    for (std::size_t i = 0; i < near.points; ++i)
      touching += near.of(i)[0].distance < 1.2 ? counts[i] : 0;
    crowded = 2 * touching > sample.size();
  }
  if (!crowded) {
    // A table that is nothing but a few rows, many times over, has those as its clusters.
    const bool few = distinct.size() < 8 && std::ranges::min(counts) >= 10;
    counts.assign(counts.size(), few ? 10 : 1);
    return counts;
  }
  const std::size_t unit =
      std::accumulate(counts.begin(), counts.end(), std::size_t{0},
                      [](std::size_t a, std::size_t b) { return std::gcd(a, b); });
  std::vector<std::size_t> counted = counts;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    std::size_t beside = 0;
    for (const Neighbor& other : near.of(i)) beside = std::max(beside, counts[other.point]);
    // A density does not jump between the cells of a fine grid.
    if (std::ranges::max(levels) > tuning::kMostLevels)
      counted[i] = std::min(counts[i], 2 * beside);
    counted[i] /= unit;
  }
  return counted;
}

/// Sets the dithers, and drops the copies that do not count. Their answers go to those that do.
void drop_copies(Sample& sample) {
  const auto copies = copies_of(sample);
  std::vector<std::size_t> distinct;
  std::vector<std::size_t> counts;
  for (const auto& points : copies) {
    distinct.push_back(points[0]);
    counts.push_back(points.size());
  }
  std::vector<std::size_t> levels(sample.table->cols());
  sample.dithers.resize(levels.size());
  for_columns(sample,
              evenly_spaced(distinct, std::min(sample.column_points(), tuning::kCorePoints)),
              [&](std::size_t j, std::span<const double> column) {
                const Levels found(column);
                levels[j] = found.values.size();
                sample.dithers[j] = found.dither();
              });
  counts = counted_copies(sample, distinct, std::move(counts), levels);
  const bool equal = std::ranges::min(counts) == std::ranges::max(counts);
  for (std::size_t j = 0; j < levels.size() && equal; ++j) {
    if (2 * levels[j] > distinct.size()) sample.dithers[j].step = 0;
  }
  std::vector<std::size_t> kept;
  std::vector<std::size_t> stand_ins(sample.size());
  for (std::size_t r = 0; r < copies.size(); ++r) {
    kept.insert(kept.end(), copies[r].data(), copies[r].data() + counts[r]);
    for (std::size_t c = 0; c < copies[r].size(); ++c)
      stand_ins[copies[r][c]] = copies[r][c % counts[r]];
  }
  for (auto& [pair, same] : sample.answers) pair = {stand_ins[pair.first], stand_ins[pair.second]};
  std::erase_if(sample.answers,
                [](const Answer& answer) { return answer.pair.first == answer.pair.second; });
  sample.keep(kept);
}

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

/// The points with a cell that was filled with its column's mean. They would form flat groups.
std::vector<bool> filled_points(const Sample& sample) {
  const std::vector<std::size_t> all = positions(sample.size());
  const Scaling& scaling = sample.table->scaling();
  std::vector<double> fills(sample.table->cols(), std::nan(""));
  for_columns(
      sample, evenly_spaced(all, std::min<std::size_t>(sample.column_points(), 1000)),
      [&](std::size_t j, std::span<const double> column) {
        const Levels levels(column);
        if (levels.spike() == levels.values.size() || levels.values.size() <= tuning::kMostLevels)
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
    for (const std::size_t i : all) filled[i] = filled[i] || column.values[i] == fills[j];
  }
  return filled;
}

/// By a fixed projection of the z-scores, which no shift or scale of a column changes, and then
/// shuffled, with the paired points first.
std::vector<std::size_t> canonical_order(const Sample& sample) {
  const std::vector<std::size_t> all = positions(sample.size());
  std::vector<double> keys(all.size(), 0.0);
  Random random(0);
  for (const Range run : sample.column_runs(all.size())) {
    sample.pool().checkpoint();
    const Matrix columns = transposed(sample.values(all, run, false));
    for (std::size_t j = 0; j < columns.rows; ++j) {
      const double spread = outline_of(columns.row(j)).spread;
      const double factor = spread > 0 ? random.normal() / spread : 0.0;
      for (const std::size_t i : all) keys[i] += factor * (columns(j, i) - columns(j, 0));
    }
  }
  std::vector<std::size_t> order = order_by(all.size(), [&](std::size_t i) { return keys[i]; });
  Random(1).shuffle(order);
  const std::vector<bool> paired = sample.are_paired();
  std::ranges::stable_partition(order, [&](std::size_t i) { return paired[i]; });
  return order;
}

std::vector<std::size_t> missed_rows(const Table& table, const std::vector<std::size_t>& drawn) {
  const Matrix some = table.gather(select(evenly_spaced(drawn, probe_rows(table.cols()))));
  const Matrix centroids = far_row_centroids(some, table.pool());
  const std::vector<CostlyRow> far = costliest_rows(table, nearest_centers(table, centroids),
                                                    centroids, far_row_count(table.cols()));
  std::vector<std::size_t> rows;
  for (const std::size_t i : rare_rows(far, some, centroids, table.pool()))
    rows.push_back(far[i].position);
  return rows;
}

}  // namespace

Sample draw_sample(const Table& table, const Pairs& pairs, std::size_t size, std::size_t fewest,
                   Random random) {
  Sample sample{&table, random_positions(table.rows(), size, random.stream(0))};
  if (table.rows() > size) append(sample.rows, missed_rows(table, sample.rows));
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
