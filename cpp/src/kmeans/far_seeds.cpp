#include "kmeans/far_seeds.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/checks.hpp"
#include "data/columns.hpp"
#include "data/distances.hpp"
#include "data/distinct.hpp"
#include "kmeans/assigner.hpp"
#include "kmeans/density.hpp"
#include "linalg/dense.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// A number that rises with the rule's function of the distances.
double farness(std::span<const double> squares, SeedRule rule) {
  if (rule == SeedRule::min) return squares[argmin(squares)];
  double total = 0;
  if (rule == SeedRule::sum) {
    for (const double square : squares) total += std::sqrt(square);
    return total;
  }
  double product = 1;
  for (const double square : squares) {
    product *= square;
    if (product > 1e-100 && product < 1e100) continue;
    total += std::log(product);
    product = 1;
  }
  return std::max(total + std::log(product), std::numeric_limits<double>::lowest());
}

}  // namespace

std::vector<std::size_t> far_seeds(const Table& table, const std::vector<std::size_t>& region,
                                   std::size_t k, SeedRule rule) {
  const Matrix points = table.gather(select(region));
  const Table dense(points, table.pool());
  const QuantizedRows quantized(dense);
  std::vector<std::uint64_t> hashes(points.rows);
  for (std::size_t i = 0; i < points.rows; ++i)
    hashes[i] = hash_row(points.row(i).data(), points.cols);

  ThreadPool::Stage stage(table.pool(), "seeding", k);
  std::vector<std::size_t> seeds{0};
  std::vector<double> scores(points.rows);
  std::vector<bool> taken(points.rows, false);
  while (seeds.size() < k) {
    Matrix centroids = take_rows(points, seeds);
    if (seeds.size() > 1) {
      Assigner rows(quantized);
      centroids = run_loop(rows, std::move(centroids), {}, table.pool()).centroids;
    }
    for (std::size_t i = 0; i < points.rows; ++i)
      taken[i] = taken[i] || hashes[i] == hashes[seeds.back()];
    for_distances(dense, centroids, [&](std::size_t i, std::span<const double> squares) {
      scores[i] = taken[i] ? -std::numeric_limits<double>::infinity() : farness(squares, rule);
    });
    seeds.push_back(argmax(scores));
    stage.advance();
  }
  return take(region, seeds);
}

std::vector<std::size_t> density_seeds(const Table& table, std::size_t k,
                                       const DensitySeedsOptions& options) {
  const Densities densities = measure_densities(table, {&options.alpha, 1});
  return far_seeds(table, dense_region(table, densities, 0, options.beta, k), k, options.rule);
}

std::vector<std::size_t> density_seeds(const MatrixView& x, std::size_t n_clusters,
                                       const DensitySeedsOptions& options, const RunOptions& run) {
  require_density_options(options.alpha, options.beta);
  ThreadPool pool(run);
  const Table table(x, working_scaling(summarize(x, pool), false), pool);
  require_clusters(table, n_clusters);
  return density_seeds(table, n_clusters, options);
}

}  // namespace kwise
