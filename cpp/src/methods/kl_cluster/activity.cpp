#include "methods/kl_cluster/activity.hpp"

#include <algorithm>
#include <cmath>

#include "methods/kl_cluster/likelihood.hpp"
#include "runtime/order.hpp"

namespace kwise {

Activity::Activity(const Sparse& cells, std::span<const std::size_t> rows, bool rated,
                   ThreadPool& pool) {
  std::vector<double> lengths;
  for (const std::size_t i : rows) {
    lengths.push_back(static_cast<double>(cells.row(i).size()));
    strata.push_back(stratum_of(cells.row(i).size()));
  }
  const double cap = std::max(2 * quantile(lengths, 0.5), 10.0);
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
  // A busier row is no less likely to have an item. If it is, that is a taste.
  std::vector<double> rates(factors.cols, 0.0);
  std::vector<double> open(factors.rows, 0.01);
  const double all = sum_of(masses);
  for (std::size_t s = 0; s < factors.rows; ++s) {
    const auto own = std::span(seen).subspan(2 * s * factors.cols);
    double picks = 0;
    for (std::size_t b = 0; b < factors.cols; ++b) picks += own[(2 * b) + 1];
    for (std::size_t b = 0; b < factors.cols; ++b) {
      rates[b] = std::max({rates[b], own[2 * b] / (members[s] + 2), 1e-3 * masses[b] / all});
      if (const double count = own[(2 * b) + 1]; count > 0)
        open[s] += count / picks * (1 - (count / (members[s] * items[b])));
    }
    const double total = sum_of(rates);
    for (std::size_t b = 0; b < factors.cols; ++b) factors(s, b) = rates[b] / total / masses[b];
  }
  choice_weights = take(open, strata);
  const double usual = quantile(choice_weights, 0.5);
  for (double& weight : choice_weights) weight = std::min(weight / usual, 1.0);
}

}  // namespace kwise
