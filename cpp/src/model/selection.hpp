#pragma once

// What the searches for k share.

#include <cstddef>
#include <vector>

#include "kwise/clustering.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// What a result says about the search; see `Clustering`.
struct SelectionReport {
  std::vector<Candidate> candidates;
  bool range_too_short = false;
  std::size_t scored_rows = 0;

  void report(Clustering& result) const {
    result.candidates = candidates;
    result.range_too_short = range_too_short;
    result.scored_rows = scored_rows;
  }
};

/// The caller's values of k, checked, sorted and without repeats.
std::vector<std::size_t> checked_k_range(std::vector<std::size_t> k_range);

/// The ascending paired rows. If they are more than `size`, the rows of a random part of the pairs.
std::vector<std::size_t> some_paired_rows(const Pairs& pairs, std::size_t size, Random random);

/// The ascending rows to search on: all n, or a random `size` of them and `some_paired_rows`.
std::vector<std::size_t> search_rows(std::size_t n, const Pairs& pairs, std::size_t size,
                                     Random random);

}  // namespace kwise
