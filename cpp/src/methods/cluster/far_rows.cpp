#include "methods/cluster/far_rows.hpp"

#include <cmath>
#include <functional>
#include <utility>

#include "data/distances.hpp"
#include "graph/dendrogram.hpp"
#include "linalg/dense.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/top_k.hpp"

namespace kwise {
namespace {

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

}  // namespace

std::vector<std::vector<std::size_t>> isolated_groups(const Matrix& suspects, const Matrix& usual,
                                                      ThreadPool& pool) {
  constexpr std::size_t kLinks = 4;
  constexpr std::size_t kNearest = 20;
  if (suspects.rows <= kLinks || usual.rows == 0) return {};
  const Neighbors near = nearest_neighbors(suspects, kLinks, pool);
  Merges links;
  for (std::size_t i = 0; i < near.points; ++i) {
    for (const auto& [distance, other] : near.of(i)) {
      if (distance <= 2 * near.of(other).back().distance) links.push_back({i, other});
    }
  }
  const Labeling groups = merged_groups(suspects.rows, links);
  auto members = members_of(groups.labels, groups.k());
  const Matrix centers = label_means(suspects, groups.labels, groups.k());
  std::vector<char> isolated(groups.k(), 0);
  for_distances(Table(centers, pool), usual, [&](std::size_t c, std::span<const double> squares) {
    if (members[c].size() <= kLinks) return;
    TopK<std::pair<double, std::size_t>> top(kNearest);
    for (std::size_t i = 0; i < squares.size(); ++i) top.offer({squares[i], i});
    std::vector<std::size_t> nearest;
    for (const auto& item : top.items()) nearest.push_back(item.second);
    Matrix way(usual.cols, 1);
    std::ranges::transform(column_means(take_rows(usual, nearest)), centers.row(c),
                           way.values.begin(), std::minus());
    const Matrix along = product(take_rows(suspects, members[c]), way);
    isolated[c] = cross_products(way)(0, 0) > 3 * outline_of(along.values).spread ? 1 : 0;
  });
  std::erase_if(members, [&](const auto& group) { return isolated[groups[group[0]]] == 0; });
  return members;
}

std::vector<bool> lone_points(const Sample& sample) {
  const std::vector<std::size_t> all = positions(sample.size());
  std::vector<bool> lone(all.size(), false);
  // No direction is far from all others.
  if (sample.plan->is_embedding()) return lone;
  std::vector<double> distances(all.size(), 0.0);
  for (const Range run : sample.column_runs(all.size())) {
    sample.pool().checkpoint();
    const Matrix columns = transposed(sample.filled(all, run));
    for (std::size_t j = 0; j < columns.rows; ++j) {
      if (sample.plan->schema.is_category(run.begin + j)) continue;
      std::vector<double> column(columns.row(j).begin(), columns.row(j).end());
      for (int side = 0; side < 2; ++side) {
        mark_lone(column, lone);
        for (double& value : column) value = -value;
      }
      const std::vector<double> some = evenly_spaced(column, 255);
      const double middle = quantile(some, 0.5);
      const double width = quantile(some, 0.95) - quantile(some, 0.05);
      for (std::size_t i = 0; width > 0 && i < column.size(); ++i)
        distances[i] += std::min(std::pow((column[i] - middle) / width, 2), 1e100);
    }
  }
  for (double& distance : distances) distance = std::sqrt(distance);
  distances.push_back(0);
  lone.push_back(false);
  mark_lone(distances, lone);
  lone.pop_back();
  return lone;
}

std::vector<bool> scattered_points(const Matrix& z, const NeighborGraph& graph, ThreadPool& pool) {
  // In few dimensions a wide spacing is still a good share of the usual density.
  const double limit = quantile(graph.scales, 0.75) *
                       std::max(tuning::kScattered, std::pow(30, 1 / graph.dimension));
  std::vector<bool> scattered(z.rows);
  std::vector<std::size_t> suspects;
  std::vector<std::size_t> usual;
  for (std::size_t i = 0; i < z.rows; ++i) {
    scattered[i] = graph.scales[i] > limit;
    (scattered[i] ? suspects : usual).push_back(i);
  }
  const Matrix some = take_rows(z, evenly_spaced(usual, tuning::kCorePoints));
  for (const auto& group : isolated_groups(take_rows(z, suspects), some, pool)) {
    for (const std::size_t i : group) scattered[suspects[i]] = false;
  }
  return scattered;
}

}  // namespace kwise
