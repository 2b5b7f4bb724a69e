#include "constraints/pairs.hpp"

#include <algorithm>

#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {

Pairs clean_pairs(const Pairs& pairs, std::size_t n) {
  Pairs clean;
  for_each_pair(pairs, [&](Pair pair, bool must) {
    const char* name = must ? "must_link" : "cannot_link";
    const auto [a, b] = pair;
    require(a < n && b < n, name, " has the pair (", a, ", ", b, "), but X has only ", n, " rows.");
    require(must || a != b, name, " has the pair (", a, ", ", b,
            "), but a row is always in its own cluster.");
    if (a != b) list_of(clean, must).push_back({std::min(a, b), std::max(a, b)});
  });
  sort_unique(clean.must_link);
  sort_unique(clean.cannot_link);
  return clean;
}

std::vector<Answer> answers_of(const Pairs& pairs) {
  std::vector<Answer> answers;
  for_each_pair(pairs, [&](Pair pair, bool must) { answers.push_back({pair, must}); });
  return answers;
}

std::vector<std::size_t> paired_rows(const Pairs& pairs) {
  std::vector<std::size_t> rows;
  for_each_pair(pairs,
                [&](Pair pair, bool) { rows.insert(rows.end(), {pair.first, pair.second}); });
  sort_unique(rows);
  return rows;
}

Pairs pairs_within(const Pairs& pairs, std::span<const std::size_t> rows) {
  Pairs within;
  for_each_pair(pairs, [&](Pair pair, bool must) {
    const Pair local{position_of(pair.first, rows), position_of(pair.second, rows)};
    if (std::max(local.first, local.second) < rows.size()) list_of(within, must).push_back(local);
  });
  return within;
}

}  // namespace kwise
