#include <algorithm>
#include <cmath>

#include "data/checks.hpp"
#include "data/labels.hpp"
#include "explain/checks.hpp"
#include "kwise/describe.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

template <class Visit>
void for_terms(const SparseView& x, std::size_t row, const Visit& visit) {
  for (std::size_t e = x.starts[row]; e < x.starts[row + 1]; ++e) {
    if (x.values[e] > 0) visit(x.columns[e]);
  }
}

/// The positions of the highest scores above 0.
std::vector<std::size_t> best_of(const std::vector<double>& scores, std::size_t count) {
  std::vector<std::size_t> order =
      order_by(scores.size(), [&](std::size_t i) { return -scores[i]; });
  order.resize(std::min(order.size(), count));
  std::erase_if(order, [&](std::size_t i) { return scores[i] <= 0; });
  return order;
}

}  // namespace

std::vector<Terms> distinctive_terms(const SparseView& x, std::span<const Label> labels,
                                     std::size_t k, std::size_t count, const RunOptions& run) {
  require_sparse(x);
  require_row_labels(labels, x.rows(), k);
  ThreadPool pool(run);
  const auto members = members_of(labels, k);
  std::vector<double> totals(x.cols, 0.0);
  double n = 0;
  double all_cells = 0;
  for (std::size_t i = 0; i < x.rows(); ++i) {
    if (labels[i] < 0) continue;
    ++n;
    for_terms(x, i, [&](std::size_t j) { ++totals[j], ++all_cells; });
  }
  std::vector<Terms> found(k);
  pool.for_each(Chunks::for_sums(k, (8 * x.values.size() / k) + 1, x.cols / 16), [&](Range range) {
    std::vector<double> own(x.cols, 0.0);
    for (std::size_t c = range.begin; c < range.end; ++c) {
      pool.checkpoint();
      const auto size = static_cast<double>(members[c].size());
      std::vector<std::size_t> used;
      double cells = 0;
      for (const std::size_t i : members[c]) {
        for_terms(x, i, [&](std::size_t j) {
          if (own[j]++ == 0) used.push_back(j);
          ++cells;
        });
      }
      std::ranges::sort(used);
      const std::vector<double> supports = take(own, used);
      // Shares of the cells, not of the rows, so that long rows do not make every term theirs.
      for (const std::size_t j : used) {
        const double expected = (totals[j] - own[j] + 1) * cells / (all_cells - cells + 1);
        const double sure = own[j] - std::sqrt(own[j]) / 2;
        own[j] = k == 1 ? own[j] : sure * std::max(std::log(sure / expected) - 0.3, 0.0);
      }
      for (const std::size_t at : best_of(take(own, used), count)) {
        found[c].terms.push_back({used[at], static_cast<std::size_t>(supports[at]),
                                  supports[at] / size / (totals[used[at]] / n)});
      }
      std::vector<double> worth;
      for (const std::size_t i : members[c]) {
        double total = 1e-9;
        double length = 0;
        for_terms(x, i, [&](std::size_t j) { total += std::sqrt(own[j]), ++length; });
        worth.push_back(length > 0 ? total / (length + (cells / size)) : 0.0);
      }
      found[c].typical_rows = take(members[c], best_of(worth, count));
      for (const std::size_t j : used) own[j] = 0;
    }
  });
  return found;
}

}  // namespace kwise
