#include "methods/cluster/copies.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "data/columns.hpp"
#include "data/distinct.hpp"
#include "data/labels.hpp"
#include "linalg/dense.hpp"
#include "methods/cluster/levels.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// This many copies fill a neighbourhood, and so are a group. A table stored up to as many times
/// over is still the same table.
constexpr std::size_t kGroupCopies = 20;

/// One copy of each row counts, unless very many lie in a place of their own, as inactive customers
/// do.
std::vector<std::size_t> copies_off_grid(const Sample& sample,
                                         const std::vector<std::size_t>& distinct,
                                         const std::vector<std::size_t>& counts) {
  std::vector<std::size_t> counted(counts.size(), 1);
  if (counts.size() < kGroupCopies && std::ranges::min(counts) > kGroupCopies)
    counted.assign(counts.size(), kGroupCopies);
  const double usual = quantile({counts.begin(), counts.end()}, 0.5);
  const auto is_common = [&](std::size_t r) {
    return static_cast<double>(counts[r]) >= kGroupCopies * usual;
  };
  std::vector<std::size_t> rows = positions(counts.size());
  std::erase_if(rows, std::not_fn(is_common));
  const std::size_t common = rows.size();
  if (common == 0) return counted;
  for (const std::size_t r : evenly_spaced(positions(counts.size()),
                                           std::min<std::size_t>(sample.column_points(), 2000))) {
    if (!is_common(r)) rows.push_back(r);
  }
  const Matrix values = sample.filled(take(distinct, rows), {0, sample.table->cols()});
  const Neighbors near = nearest_neighbors(
      to_working_units(values, working_scaling(summarize(values, sample.pool()), true)), 4,
      sample.pool());
  std::vector<double> spacings;
  for (std::size_t i = common; i < rows.size(); ++i) spacings.push_back(near.of(i).back().distance);
  const double limit = 2 * quantile(spacings, 0.9);
  for (std::size_t i = 0; i < common; ++i)
    counted[rows[i]] = near.of(i)[0].distance > limit ? kGroupCopies : 1;
  return counted;
}

/// How many copies of each distinct row count. On a crowded grid, equal rows are separate cases
/// that rounding has made equal, and their numbers are the density. Anywhere else, one counts.
std::vector<std::size_t> counted_copies(const Sample& sample,
                                        const std::vector<std::size_t>& distinct,
                                        const std::vector<std::size_t>& counts,
                                        const std::vector<std::size_t>& levels) {
  const std::size_t d = levels.size();
  bool crowded = distinct.size() > 1 && 10 * distinct.size() < 9 * sample.size() && d <= 64;
  for (std::size_t j = 0; j < d; ++j)
    crowded = crowded && (sample.dithers[j].step > 0 || levels[j] <= 1);
  Neighbors near;
  if (crowded) {
    std::vector<double> scales;
    scales.reserve(d);
    for (const Dither& dither : sample.dithers)
      scales.push_back(dither.step > 0 ? 1 / dither.step : 0.0);
    near = nearest_neighbors(scaled_columns(sample.filled(distinct, {0, d}), scales), 4,
                             sample.pool());
    std::size_t touching = 0;
    for (std::size_t i = 0; i < near.points; ++i)
      touching += near.of(i)[0].distance < 1.2 ? counts[i] : 0;
    // Any two levels of a category touch.
    crowded = 2 * touching > sample.size() || sample.plan->schema.has_categories();
  }
  if (!crowded) return copies_off_grid(sample, distinct, counts);
  std::size_t unit = std::accumulate(counts.begin(), counts.end(), std::size_t{0},
                                     [](std::size_t a, std::size_t b) { return std::gcd(a, b); });
  // A few rows that each occur very often are groups, and not a small table stored many times over.
  if (counts.size() < kGroupCopies && unit > kGroupCopies) unit /= kGroupCopies;
  const bool is_fine =
      std::ranges::max(levels) > tuning::kMostLevels && !sample.plan->schema.has_categories();
  std::vector<std::size_t> counted = counts;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    std::size_t beside = 0;
    for (const Neighbor& other : near.of(i)) beside = std::max(beside, counts[other.point]);
    // A density does not jump between the cells of a fine grid.
    if (is_fine) counted[i] = std::min(counts[i], 2 * beside);
    counted[i] /= unit;
  }
  return counted;
}

}  // namespace

std::vector<std::vector<std::size_t>> copies_of(const Sample& sample) {
  std::vector<std::uint64_t> hashes(sample.size());
  sample.pool().for_each(
      Chunks(sample.size(), sample.table->scattered_row_cost()), [&](Range range) {
        sample.table->read(select(sample.rows).slice(range.begin, range.size()),
                           [&](Block block, std::size_t at) {
                             for (std::size_t i = 0; i < block.rows; ++i)
                               hashes[range.begin + at + i] = hash_row(block.row(i), block.cols);
                           });
      });
  std::unordered_map<std::uint64_t, Label> numbers(hashes.size());
  std::vector<Label> labels;
  labels.reserve(hashes.size());
  for (const std::uint64_t hash : hashes)
    labels.push_back(numbers.try_emplace(hash, numbers.size()).first->second);
  return members_of(labels, numbers.size());
}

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
  sample.for_columns(evenly_spaced(distinct, std::min(sample.column_points(), tuning::kCorePoints)),
                     [&](std::size_t j, std::span<const double> column) {
                       const Levels found(column);
                       levels[j] = found.values.size();
                       sample.dithers[j] = found.dither();
                     });
  counts = counted_copies(sample, distinct, counts, levels);
  const bool equal = std::ranges::min(counts) == std::ranges::max(counts);
  // Among many discrete columns no single one can split a group, and whole steps would drown rare
  // flags.
  const auto is_few = [](std::size_t count) { return count > 1 && count <= tuning::kMostLevels; };
  const double share = std::min(static_cast<double>(tuning::kManyDiscrete) /
                                    static_cast<double>(std::ranges::count_if(levels, is_few) + 1),
                                1.0);
  for (std::size_t j = 0; j < levels.size(); ++j) {
    if (equal && 4 * levels[j] > distinct.size()) sample.dithers[j].step = 0;
    if (is_few(levels[j])) sample.dithers[j].share = share;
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

std::vector<bool> near_copies(const NeighborGraph& graph) {
  constexpr float kTrace = 1e-3F;
  std::vector<float> longest(graph.size(), 0);
  for (const GraphEdge& edge : graph.edges) {
    for (const std::size_t end : {edge.a, edge.b})
      longest[end] = std::max(longest[end], edge.length);
  }
  std::vector<bool> later(graph.size(), false);
  for (const GraphEdge& edge : graph.edges) {
    if (edge.length > 0 && edge.length < kTrace * std::min(longest[edge.a], longest[edge.b]))
      later[std::max(edge.a, edge.b)] = true;
  }
  // With few points left, the sets are more likely the clusters.
  const auto copies = static_cast<std::size_t>(std::ranges::count(later, true));
  if (3 * copies < later.size() || later.size() - copies < kGroupCopies)
    later.assign(later.size(), false);
  return later;
}

}  // namespace kwise
