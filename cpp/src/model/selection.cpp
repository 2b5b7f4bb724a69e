#include "model/selection.hpp"

#include <unordered_set>

#include "constraints/pairs.hpp"
#include "kmeans/uniform.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {

std::vector<std::size_t> checked_k_range(std::vector<std::size_t> k_range) {
  constexpr std::size_t kMostCandidates = 1000;
  sort_unique(k_range);
  require(k_range.size() <= kMostCandidates, "k_range holds more than ", kMostCandidates,
          " values, which is the limit. Take larger steps.");
  require(k_range.empty() || k_range[0] >= 1, "k_range holds 0, but each k must be at least 1.");
  return k_range;
}

std::vector<std::size_t> some_paired_rows(const Pairs& pairs, std::size_t size, Random random) {
  std::vector<Answer> all = answers_of(pairs);
  random.shuffle(all);
  std::unordered_set<std::size_t> paired;
  for (std::size_t i = 0; i < all.size() && paired.size() < size; ++i) {
    paired.insert({all[i].pair.first, all[i].pair.second});
  }
  std::vector<std::size_t> rows(paired.begin(), paired.end());
  sort_unique(rows);
  return rows;
}

std::vector<std::size_t> search_rows(std::size_t n, const Pairs& pairs, std::size_t size,
                                     Random random) {
  std::vector<std::size_t> rows = random_positions(n, size, random.stream(0));
  if (rows.size() == n) return rows;
  append(rows, some_paired_rows(pairs, size, random));
  sort_unique(rows);
  return rows;
}

}  // namespace kwise
