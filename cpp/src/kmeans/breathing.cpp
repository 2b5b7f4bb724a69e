#include "kmeans/breathing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "data/distinct.hpp"
#include "data/labels.hpp"
#include "linalg/dense.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// So many of a cluster's rows show how much it would be missed.
constexpr std::size_t kProbesPerCluster = 40;
constexpr std::size_t kMostBreaths = 200;
/// A breath counts as a gain if it saves this share of the cost.
constexpr double kLeastGain = 1e-4;
/// Within a breath the centroids need only settle roughly.
constexpr std::size_t kStepsIn = 8;
constexpr std::size_t kStepsOut = 20;
/// The first breath adds this many centroids, but from an eighth to a third of k.
constexpr std::size_t kFirstDepth = 6;

/// Each cluster's rows among enough of all rows, evenly spaced; all of them if that misses one.
std::vector<std::vector<std::size_t>> some_members(const Fit& fit) {
  const std::size_t k = fit.centroids.rows;
  // An odd spacing does not fall into step with rows that alternate between groups.
  const std::size_t smallest = std::max<std::size_t>(std::ranges::min(fit.costs.sizes), 1);
  const std::size_t spacing = (smallest / (4 * kProbesPerCluster)) | 1U;
  std::vector<std::vector<std::size_t>> members(k);
  for (std::size_t row = 0; row < fit.labels.size(); row += spacing)
    members[static_cast<std::size_t>(fit.labels[row])].push_back(row);
  const bool missed = std::ranges::any_of(
      members, [](const auto& rows) { return rows.size() < kProbesPerCluster; });
  return missed && spacing > 1 ? members_of(fit.labels, k) : members;
}

/// The centroids, and one more for each of the costliest: a step toward one of its rows.
Matrix breathe_in(const Table& table, const Fit& fit, std::size_t count, Random random) {
  Matrix centroids = fit.centroids;
  const auto members = some_members(fit);
  std::vector<std::size_t> costliest =
      order_by(centroids.rows, [&](std::size_t c) { return -fit.costs.sums[c]; });
  costliest.resize(count);
  for (const std::size_t c : costliest) {
    if (members[c].empty()) continue;
    Matrix row = table.gather(select(std::array{members[c][random.below(members[c].size())]}));
    for (std::size_t j = 0; j < row.cols; ++j)
      row(0, j) = std::lerp(centroids(c, j), row(0, j), 0.05);
    append(centroids.values, row.values);
    ++centroids.rows;
  }
  return centroids;
}

/// What the cost would rise by if each centroid's rows went to their next nearest.
std::vector<double> utilities(const QuantizedRows& quantized, const Fit& fit) {
  const Table& table = quantized.table();
  const std::size_t k = fit.centroids.rows;
  const auto members = some_members(fit);
  const QuantizedRows::Centers centroids = quantized.prepare(Padded(fit.centroids));
  std::vector<std::size_t> rows;
  for (const auto& own : members) append(rows, evenly_spaced(own, kProbesPerCluster));
  std::vector<Label> labels(rows.size());
  std::vector<float> slack(rows.size());
  std::vector<float> upper(rows.size());
  table.pool().for_each(
      Chunks(rows.size(), quantized.cost(k), (rows.size() / 256) + 1), [&](Range range) {
        quantized.nearest(select(rows).slice(range.begin, range.size()), centroids,
                          Nearest{labels.data(), slack.data(), upper.data()}.from(range.begin));
      });
  // The screen's bounds are close enough to the distances to the nearest centroid and the next.
  std::vector<double> found(k, 0.0);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!(slack[i] > 0)) continue;
    const auto c = static_cast<std::size_t>(fit.labels[rows[i]]);
    const double share = static_cast<double>(fit.costs.sizes[c]) /
                         static_cast<double>(std::min(members[c].size(), kProbesPerCluster));
    found[c] += share * table.weight(rows[i]) * slack[i] * (slack[i] + (2.0 * upper[i])) *
                std::pow(quantized.radius(), 2);
  }
  return found;
}

/// Splitting a cluster saves less than its cost, so no move pays if every centroid is missed by
/// more than that.
bool may_gain(const QuantizedRows& quantized, const Fit& fit) {
  return std::ranges::min(utilities(quantized, fit)) < std::ranges::max(fit.costs.sums);
}

/// Keeps k of at most 2k centroids. Two that stand in for each other are both little missed, so the
/// nearest neighbour of one that goes is kept.
Matrix breathe_out(const QuantizedRows& quantized, const Fit& fit, std::size_t k) {
  const Matrix& centroids = fit.centroids;
  const std::vector<double> worth = utilities(quantized, fit);
  std::vector<bool> frozen(centroids.rows, false);
  std::vector<std::size_t> kept = positions(centroids.rows);
  for (const std::size_t c : order_by(worth.size(), [&](std::size_t at) { return worth[at]; })) {
    if (kept.size() == k) break;
    if (frozen[c]) continue;
    std::erase(kept, c);
    const std::size_t nearest = std::ranges::min(kept, {}, [&](std::size_t other) {
      return squared_distance(centroids.row(c), centroids.row(other));
    });
    frozen[nearest] = true;
  }
  return take_rows(centroids, kept);
}

}  // namespace

Fit breathe(const QuantizedRows& quantized, Fit fit, const LoopRule& rule, Random random) {
  const Table& table = quantized.table();
  const std::size_t k = fit.centroids.rows;
  std::size_t depth = std::max(std::min(kFirstDepth, k / 3), k / 8);
  depth = std::max(count_distinct(table, k + depth), k) - k;
  LoopRule rough = rule;
  rough.max_iter = std::min(rule.max_iter, kStepsIn);
  LoopRule out = rule;
  out.max_iter = std::min(rule.max_iter, kStepsOut);
  bool promising = may_gain(quantized, fit);
  ThreadPool::Stage stage(table.pool(), "breathing", 0);
  for (std::size_t breath = 0; promising && depth > 0 && breath < kMostBreaths; ++breath) {
    const Fit full =
        fit_from(quantized, breathe_in(table, fit, depth, random.stream(breath)), rough);
    Fit next = fit_from(quantized, breathe_out(quantized, full, k), out);
    if (next.costs.total() < (1 - kLeastGain) * fit.costs.total())
      promising = may_gain(quantized, next);
    else
      depth -= 1 + (depth / 6);
    if (next.costs.total() < fit.costs.total()) fit = std::move(next);
    stage.advance();
  }
  return fit.converged ? std::move(fit) : fit_from(quantized, std::move(fit.centroids), rule);
}

}  // namespace kwise
