#include "seeding/plus_plus.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <unordered_set>

#include "runtime/order.hpp"

namespace kwise {
namespace {

/// Costs are summed per segment, so that a draw scans the segments and then one of them.
constexpr std::size_t kSegment = 256;
constexpr float kFar = 1e30F;

Range segment_rows(std::size_t segment, std::size_t n) {
  return {segment * kSegment, std::min((segment + 1) * kSegment, n)};
}

double weighted_sum(const float* squares, const double* weights, std::size_t count) {
  if (weights != nullptr) return std::inner_product(squares, squares + count, weights, 0.0);
  std::array<float, 16> sums{};  // Independent sums, which the compiler can keep in vectors.
  std::size_t i = 0;
  for (; i + sums.size() <= count; i += sums.size()) {
    for (std::size_t u = 0; u < sums.size(); ++u) sums[u] += squares[i + u];
  }
  for (; i < count; ++i) sums[0] += squares[i];
  return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

/// Draws a row in proportion to its weighted square, given the running totals of the segments.
std::size_t draw(const Table& table, const float* squares, const std::vector<double>& totals,
                 Random& random) {
  double target = random.uniform() * totals.back();
  const auto segment = static_cast<std::size_t>(
      std::upper_bound(totals.begin(), totals.end() - 1, target) - totals.begin());
  if (segment > 0) target -= totals[segment - 1];
  const Range rows = segment_rows(segment, table.rows());
  std::size_t drawn = rows.begin;
  for (std::size_t row = rows.begin; row < rows.end && target >= 0; ++row) {
    const double cost = table.weight(row) * squares[row];
    if (cost > 0) drawn = row;
    target -= cost;
  }
  return drawn;
}

}  // namespace

Matrix plus_plus_seeds(const Sketch& sketch, std::size_t k, Random random) {
  const Table& table = sketch.table();
  const std::size_t n = table.rows();
  const std::size_t segments = (n + kSegment - 1) / kSegment;
  const std::size_t trials = 2 + static_cast<std::size_t>(std::log(static_cast<double>(k)));
  // Each row's squared distance to the nearest seed: before this round, and with each trial added.
  Buffer<float> before(n);
  Buffer<float> after(trials * n);
  Matrix costs(trials, segments);
  const auto sum_costs = [&](std::size_t trial, std::size_t segment) {
    const Range rows = segment_rows(segment, n);
    costs(trial, segment) =
        weighted_sum(&after[(trial * n) + rows.begin], table.weights_from(rows.begin), rows.size());
  };
  std::size_t best = 0;
  table.team().for_each(Chunks(segments, kSegment), [&](Range range) {
    for (std::size_t segment = range.begin; segment < range.end; ++segment) {
      std::fill_n(&after[segment * kSegment], segment_rows(segment, n).size(), kFar);
      sum_costs(best, segment);
    }
  });

  Team::Stage stage(table.team(), "seeding", k);
  std::vector<std::size_t> seeds;
  std::vector<double> totals(segments);
  while (seeds.size() < k) {
    std::partial_sum(costs.row(best).begin(), costs.row(best).end(), totals.begin());
    std::vector<std::size_t> drawn(seeds.empty() ? 1 : trials);
    for (std::size_t& row : drawn) row = draw(table, &after[best * n], totals, random);
    if (k == 1) return table.gather(select(drawn));
    const Sketch::Centers centers = sketch.prepare(table.gather(select(drawn)));
    table.team().for_each(Chunks(segments, kSegment * sketch.cost(2 * trials)), [&](Range range) {
      for (std::size_t first = range.begin; first < range.end; first += 4) {
        const std::size_t end = std::min(first + 4, range.end);
        const Range rows{first * kSegment, std::min(end * kSegment, n)};
        std::copy_n(&after[(best * n) + rows.begin], rows.size(), &before[rows.begin]);
        sketch.capped_distances(rows, centers, &before[rows.begin], &after[rows.begin], n);
        for (std::size_t trial = 0; trial < drawn.size(); ++trial) {
          for (std::size_t segment = first; segment < end; ++segment) sum_costs(trial, segment);
        }
      }
    });
    std::vector<double> trial_costs(drawn.size());
    for (std::size_t trial = 0; trial < drawn.size(); ++trial)
      trial_costs[trial] = sum_of(costs.row(trial));
    best = argmin(trial_costs);
    seeds.push_back(drawn[best]);
    stage.advance();
  }
  return table.gather(select(seeds));
}

std::vector<std::size_t> random_positions(std::size_t n, std::size_t count, Random random) {
  if (count >= n) return positions(n);
  std::unordered_set<std::size_t> chosen;  // Floyd's method needs no list of all n positions.
  for (std::size_t top = n - count; top < n; ++top) {
    if (!chosen.insert(random.below(top + 1)).second) chosen.insert(top);
  }
  std::vector<std::size_t> sorted(chosen.begin(), chosen.end());
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

Matrix random_seeds(const Table& table, std::size_t k, Random random) {
  if (table.weights().empty())
    return table.gather(select(random_positions(table.rows(), k, random)));
  std::vector<std::size_t> eligible = positions(table.rows());
  std::erase_if(eligible, [&](std::size_t row) { return table.weight(row) == 0; });
  return table.gather(select(take(eligible, random_positions(eligible.size(), k, random))));
}

}  // namespace kwise
