#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "kwise/pairs.hpp"

namespace kwise {

/// Checks the pairs against a table of n rows, and returns each once, sorted, with the lower row
/// first. A row that must link to itself says nothing, and is dropped.
Pairs clean_pairs(const Pairs& pairs, std::size_t n);

inline std::vector<Pair>& list_of(Pairs& pairs, bool must) {
  return must ? pairs.must_link : pairs.cannot_link;
}

/// Calls visit(pair, whether it is a must-link).
template <class Visit>
void for_each_pair(const Pairs& pairs, const Visit& visit) {
  for (const Pair pair : pairs.must_link) visit(pair, true);
  for (const Pair pair : pairs.cannot_link) visit(pair, false);
}

/// A pair with its answer.
struct Answer {
  Pair pair;
  bool same = false;
};

std::vector<Answer> answers_of(const Pairs& pairs);

/// The rows that some pair names, in ascending order.
std::vector<std::size_t> paired_rows(const Pairs& pairs);

/// The pairs between the given ascending rows, as positions in that list.
Pairs pairs_within(const Pairs& pairs, std::span<const std::size_t> rows);

}  // namespace kwise
