#include "methods/cluster/far_rows.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "data/distances.hpp"
#include "linalg/dense.hpp"
#include "methods/cluster/quick_kmeans.hpp"
#include "runtime/order.hpp"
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

std::vector<std::size_t> usual_rows(const Matrix& values, ThreadPool& pool) {
  const Matrix columns = transposed(values);
  std::vector<bool> lone(values.rows, false);
  std::vector<double> distances(values.rows, 0.0);
  for (std::size_t j = 0; j < columns.rows; ++j) {
    pool.checkpoint();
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

std::vector<std::size_t> missed_rows(const Table& table, const Matrix& sample, Random random) {
  constexpr std::size_t kMostMissed = 200;
  ThreadPool& pool = table.pool();
  const Matrix centroids = quick_kmeans(sample, 4, 1, random, pool).centroids;
  std::vector<float> distances = large_vector<float>(table.rows());
  for_distances(table, centroids, [&](std::size_t row, std::span<const double> squares) {
    distances[row] = static_cast<float>(std::sqrt(squares[argmin(squares)]));
  });
  TopK<std::pair<float, std::size_t>, std::greater<>> top(kMostMissed + 1);
  for (std::size_t row = 0; row < distances.size(); ++row) top.offer({distances[row], row});
  const auto& farthest = top.items();
  std::size_t count = kMostMissed;
  while (count > kMostLoneRows && farthest[count - 1].first <= 1.5F * farthest[count].first)
    --count;
  std::vector<std::size_t> rows;
  for (std::size_t i = 0; count > kMostLoneRows && i < count; ++i)
    rows.push_back(farthest[i].second);
  return rows;
}

}  // namespace kwise
