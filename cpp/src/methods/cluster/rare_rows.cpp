#include "methods/cluster/rare_rows.hpp"

#include "data/distances.hpp"
#include "kmeans/nearest.hpp"
#include "kmeans/quick.hpp"
#include "linalg/dense.hpp"
#include "methods/cluster/far_rows.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

Matrix filled_rows(const MatrixView& x, Selection rows, const FarRowSearch& search,
                   ThreadPool& pool) {
  Matrix found = Table(x, search.scaling, pool).gather(rows);
  if (!search.fills.empty()) fill_missing(found, search.fills);
  return found;
}

}  // namespace

std::vector<CostlyRow> farthest_rows(const MatrixView& x, const FarRowSearch& search,
                                     ThreadPool& pool) {
  const auto farthest = [&](const Table& table) {
    return costliest_rows(table, nearest_centers(table, search.centroids), search.centroids,
                          search.count);
  };
  if (search.fills.empty()) return farthest(Table(x, search.scaling, pool));
  const std::size_t batch = ((std::size_t{1} << 20U) / x.cols) + 1;
  std::vector<CostlyRow> far;
  for (std::size_t first = 0; first < x.rows; first += batch) {
    const Range rows{first, std::min(first + batch, x.rows)};
    for (CostlyRow& row : farthest(Table(filled_rows(x, select(rows), search, pool), pool))) {
      row.position += first;
      far.push_back(std::move(row));
    }
    keep_costliest(far, search.count);
  }
  return far;
}

RareRows::RareRows(const MatrixView& x, const std::vector<std::size_t>& drawn, const Plan& plan,
                   ThreadPool& pool)
    : search{plan.scaling, plan.is_plain ? std::vector<double>() : plan.means}, pool_(&pool) {
  for (std::size_t j = 0; j < x.cols; ++j) {
    if (plan.schema.is_category(j)) search.scaling.scale[j] = search.fills[j] = 0;
  }
  search.count = std::clamp<std::size_t>((std::size_t{1} << 17U) / x.cols, 20, tuning::kFarRows);
  const std::size_t probes =
      std::clamp<std::size_t>((std::size_t{1} << 20U) / x.cols, 100, tuning::kCorePoints);
  probes_ = filled_rows(x, select(evenly_spaced(drawn, probes)), search, pool);
  // A centroid on a few rows of a small group would hide the rest of it.
  const Fit fit = quick_kmeans(probes_, 16, 1, Random(0), pool, 5);
  std::vector<std::size_t> large = positions(fit.centroids.rows);
  std::erase_if(large, [&](std::size_t c) { return 100 * fit.costs.sizes[c] < probes_.rows; });
  search.centroids = take_rows(fit.centroids, large);
}

std::vector<std::size_t> RareRows::among(const std::vector<CostlyRow>& far) const {
  if (far.empty()) return {};
  Matrix suspects(far.size(), probes_.cols);
  for (std::size_t i = 0; i < far.size(); ++i)
    std::ranges::copy(far[i].values, suspects.row(i).begin());
  std::vector<double> costs(probes_.rows);
  for_distances(Table(probes_, *pool_), search.centroids,
                [&](std::size_t i, std::span<const double> squares) {
                  costs[i] = std::ranges::min(squares);
                });
  std::vector<std::size_t> usual = positions(probes_.rows);
  std::erase_if(usual, [&](std::size_t i) { return costs[i] >= far.back().cost; });
  std::vector<std::size_t> rare;
  for (const auto& group : isolated_groups(suspects, take_rows(probes_, usual), *pool_)) {
    // The fringe of a large group ends just where the list of far rows does.
    if (far[group[group.size() * 3 / 4]].cost <= 1.5 * far.back().cost) continue;
    for (const std::size_t i : group) rare.push_back(far[i].position);
  }
  return rare;
}

}  // namespace kwise
