#include "kmeans/density.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <unordered_set>

#include "data/distinct.hpp"
#include "data/points.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"
#include "runtime/sort.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostExactRows = 30'000;
constexpr std::size_t kReferenceRows = 2048;

}  // namespace

void require_density_options(double alpha, double beta) {
  require(alpha > 0 && std::isfinite(alpha), "alpha is ", alpha, ", but it must be above 0.");
  require(beta >= 0 && std::isfinite(beta), "beta is ", beta, ", but it must be 0 or more.");
}

Densities measure_densities(const Table& table, std::span<const double> alphas) {
  const std::size_t n = table.rows();
  const bool exact = n <= kMostExactRows;
  // The store holds the reference rows first, and all rows last. They are the same if exact.
  std::vector<std::size_t> rows =
      exact ? std::vector<std::size_t>() : evenly_spaced(order_by_content(table), kReferenceRows);
  const std::size_t offset = rows.size();
  const std::size_t references = exact ? n : offset;
  append(rows, positions(n));
  const PointStore store(table, select(rows));
  const std::size_t self = exact ? 1 : 0;

  Densities found{std::vector<double>(n), alphas.size(),
                  std::vector<std::size_t>(n * alphas.size(), 0)};
  const auto others = static_cast<double>(std::max<std::size_t>(references - self, 1));
  constexpr std::size_t kBatch = 4 * kernels::kPanel;
  const std::size_t batches = (n + kBatch - 1) / kBatch;
  ThreadPool::Stage stage(table.pool(), "density", batches);
  table.pool().run(batches, [&](std::size_t batch) {
    const std::size_t first = batch * kBatch;
    kernels::count_neighbours(
        store.points(), {offset + first, offset + std::min(first + kBatch, n)}, references, others,
        alphas, &found.radii[first], &found.counts[first * alphas.size()]);
    stage.advance();
  });
  for (std::size_t& count : found.counts) count -= self;
  return found;
}

std::vector<std::size_t> dense_region(const Table& table, const Densities& densities,
                                      std::size_t alpha, double beta, std::size_t k) {
  const auto density = [&](std::size_t row) {
    return static_cast<double>(densities.counts[(row * densities.alphas) + alpha]);
  };
  std::vector<std::tuple<double, double, std::size_t>> ranked;
  ranked.reserve(table.rows());
  double total = 0;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    if (table.weight(row) == 0) continue;
    ranked.emplace_back(-density(row), densities.radii[row], row);
    total += density(row);
  }
  parallel_sort(ranked, table.pool());
  const double bar = beta * (total / static_cast<double>(ranked.size()));

  std::vector<std::size_t> needed;
  std::vector<std::size_t> others;
  std::unordered_set<std::uint64_t> distinct;
  for (const auto& entry : ranked) {
    const std::size_t row = std::get<2>(entry);
    if (distinct.size() < k) {
      const Matrix values = table.gather({row, nullptr, 1});
      distinct.insert(hash_row(values.values.data(), values.cols));
      needed.push_back(row);
    } else if (-std::get<0>(entry) > bar) {
      others.push_back(row);
    }
  }
  append(needed, evenly_spaced(others, kMostExactRows));
  return needed;
}

}  // namespace kwise
