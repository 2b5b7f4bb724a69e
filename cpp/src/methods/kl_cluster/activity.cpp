#include "methods/kl_cluster/activity.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/dense.hpp"
#include "methods/kl_cluster/likelihood.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// Real rows may depart from the law of saturation by this factor. Beyond it, they have a taste.
constexpr double kLeeway = 2;

/// strata x classes: the picks to expect if a row has an item with probability 1 - exp(-effort x
/// appeal), as under draws without replacement. The margins are matched by iterative scaling.
Matrix saturated_picks(const Matrix& picks, const std::vector<double>& members,
                       const std::vector<double>& items) {
  std::vector<double> efforts(picks.rows, 1.0);
  std::vector<double> appeals(picks.cols, 1e-3);
  const std::vector<double> wanted = column_means(picks);
  Matrix found(picks.rows, picks.cols);
  const auto renew = [&] {
    for (std::size_t s = 0; s < found.rows; ++s) {
      for (std::size_t b = 0; b < found.cols; ++b)
        found(s, b) = -std::expm1(-efforts[s] * appeals[b]) * members[s] * items[b];
    }
  };
  renew();
  for (int round = 0; round < 40; ++round) {
    for (std::size_t s = 0; s < found.rows; ++s)
      efforts[s] *= sum_of(picks.row(s)) / (sum_of(found.row(s)) + 1e-100);
    renew();
    const std::vector<double> now = column_means(found);
    for (std::size_t b = 0; b < found.cols; ++b) appeals[b] *= wanted[b] / (now[b] + 1e-100);
    renew();
  }
  return found;
}

}  // namespace

Activity::Activity(const Sparse& cells, std::span<const std::size_t> rows, bool rated,
                   ThreadPool& pool) {
  std::vector<double> lengths;
  for (const std::size_t i : rows) {
    lengths.push_back(static_cast<double>(cells.row(i).size()));
    strata.push_back(stratum_of(cells.row(i).size()));
  }
  const double cap = std::max(2 * quantile(lengths, 0.5), 40.0);
  for (const double length : lengths) weights.push_back(std::min(cap / length, 1.0));
  // Sums over the cells: visit(sums, the row's position, the item, the cell's weight).
  const auto sum_cells = [&](std::size_t size, const auto& visit) {
    const auto cost = static_cast<std::size_t>(4 * sum_of(lengths)) / rows.size();
    return pool.reduce(
        Chunks::for_sums(rows.size(), cost, 4 * size),
        [&](Range range) {
          std::vector<double> sums(size, 0.0);
          for (std::size_t at = range.begin; at < range.end; ++at) {
            for (std::size_t e = cells.starts[rows[at]]; e < cells.starts[rows[at] + 1]; ++e)
              visit(sums, at, cells.columns[e], rated ? 1.0 : cells.values[e]);
          }
          return sums;
        },
        [](std::vector<double>& total, const std::vector<double>& part) { add_to(total, part); });
  };
  popularity = sum_cells(cells.cols, [&](auto& sums, std::size_t at, std::size_t j, double weight) {
    sums[j] += weights[at] * weight;
  });
  for (const double weight : popularity)
    classes.push_back(static_cast<std::size_t>(2 * std::log2(weight + 1)));
  factors = Matrix(std::ranges::max(strata) + 1, std::ranges::max(classes) + 1);
  std::vector<double> masses(factors.cols, 1e-100);
  std::vector<double> items(factors.cols, 0.0);
  for (std::size_t j = 0; j < cells.cols; ++j) {
    masses[classes[j]] += popularity[j];
    ++items[classes[j]];
  }
  // For each stratum and class: the cells' weight, and their number.
  const std::vector<double> seen = sum_cells(
      2 * factors.values.size(), [&](auto& sums, std::size_t at, std::size_t j, double weight) {
        const std::size_t cell = 2 * ((strata[at] * factors.cols) + classes[j]);
        sums[cell] += weight;
        ++sums[cell + 1];
      });
  std::vector<double> members(factors.rows, 0.0);
  for (const std::size_t stratum : strata) ++members[stratum];
  Matrix picks(factors.rows, factors.cols);
  std::vector<double> class_picks(factors.cols, 1e-100);
  std::vector<double> class_weights(factors.cols, 0.0);
  for (std::size_t cell = 0; cell < picks.values.size(); ++cell) {
    class_picks[cell % picks.cols] += picks.values[cell] = seen[(2 * cell) + 1];
    class_weights[cell % picks.cols] += seen[2 * cell];
  }
  const Matrix lawful = saturated_picks(picks, members, items);
  std::vector<double> open(factors.rows, 0.01);
  for (std::size_t s = 0; s < factors.rows; ++s) {
    const std::span<double> row = factors.row(s);
    if (members[s] == 0) continue;
    for (std::size_t b = 0; b < row.size(); ++b) {
      const double usual = class_weights[b] / class_picks[b];
      const double law = lawful(s, b) * usual;
      const double weight =
          (seen[2 * ((s * row.size()) + b)] * members[s] + (2 * law)) / (members[s] + 2);
      row[b] = std::clamp(weight, law / kLeeway, law * kLeeway);
      if (picks(s, b) > 0)
        open[s] +=
            picks(s, b) / sum_of(picks.row(s)) * (1 - (picks(s, b) / (members[s] * items[b])));
    }
    const double total = sum_of(row) + 1e-100;
    for (std::size_t b = 0; b < row.size(); ++b) row[b] /= total * masses[b];
  }
  // A stratum with no rows is like the next one up.
  for (std::size_t s = factors.rows - 1; s-- > 0;) {
    if (members[s] == 0) std::ranges::copy(factors.row(s + 1), factors.row(s).begin());
  }
  choice_weights = take(open, strata);
  const double usual = quantile(choice_weights, 0.5);
  for (double& weight : choice_weights) weight = std::min(weight / usual, 1.0);
}

}  // namespace kwise
