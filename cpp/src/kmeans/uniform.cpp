#include "kmeans/uniform.hpp"

#include <algorithm>
#include <unordered_set>

#include "runtime/order.hpp"

namespace kwise {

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
