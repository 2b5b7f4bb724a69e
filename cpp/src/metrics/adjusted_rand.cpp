#include "metrics/adjusted_rand.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include "runtime/order.hpp"

namespace kwise {
namespace {

double ordered_pairs(std::span<const double> sizes) {
  double pairs = 0;
  for (const double size : sizes) pairs += size * (size - 1);
  return pairs;
}

}  // namespace

double adjusted_rand_index(std::span<const Label> a, std::span<const Label> b,
                           std::span<const double> weights) {
  if (a.empty()) return 1;
  const auto weight = [&](std::size_t i) { return weights.empty() ? 1.0 : weights[i]; };
  const auto at = [](Label label) { return static_cast<std::size_t>(label); };
  std::vector<double> a_sizes(at(std::ranges::max(a)) + 1, 0.0);
  std::vector<double> b_sizes(at(std::ranges::max(b)) + 1, 0.0);
  double together = 0;
  if (a_sizes.size() * b_sizes.size() <= 4 * a.size()) {
    std::vector<double> cells(a_sizes.size() * b_sizes.size(), 0.0);
    for (std::size_t i = 0; i < a.size(); ++i)
      cells[(at(a[i]) * b_sizes.size()) + at(b[i])] += weight(i);
    for (std::size_t c = 0; c < a_sizes.size(); ++c) {
      const auto row = std::span(cells).subspan(c * b_sizes.size(), b_sizes.size());
      a_sizes[c] = sum_of(row);
      add_to(b_sizes, row);
    }
    together = ordered_pairs(cells);
  } else {
    // The contingency table would be mostly empty, so it is counted a row at a time.
    std::vector<std::size_t> starts(a_sizes.size() + 1, 0);
    for (const Label label : a) ++starts[at(label) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::size_t> order(a.size());
    for (std::size_t i = 0; i < a.size(); ++i) order[starts[at(a[i])]++] = i;
    std::vector<double> cells(b_sizes.size(), 0.0);
    for (std::size_t c = 0, begin = 0; c < a_sizes.size(); begin = starts[c++]) {
      const auto members = std::span(order).subspan(begin, starts[c] - begin);
      for (const std::size_t i : members) cells[at(b[i])] += weight(i);
      for (const std::size_t i : members) {
        const double cell = std::exchange(cells[at(b[i])], 0.0);
        together += cell * (cell - 1);
        a_sizes[c] += cell;
        b_sizes[at(b[i])] += cell;
      }
    }
  }
  const double n = sum_of(a_sizes);
  const double by_chance =
      n > 1 ? ordered_pairs(a_sizes) * ordered_pairs(b_sizes) / (n * (n - 1)) : 0.0;
  const double room = ((ordered_pairs(a_sizes) + ordered_pairs(b_sizes)) / 2) - by_chance;
  return room > 1e-12 * by_chance ? (together - by_chance) / room : 1.0;
}

}  // namespace kwise
