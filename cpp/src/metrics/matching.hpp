#pragma once

#include <span>
#include <vector>

#include "kwise/pairs.hpp"

namespace kwise {

/// How many rows have a pair of labels.
struct Overlap {
  std::size_t first = 0;
  std::size_t second = 0;
  std::size_t rows = 0;
};

/// The cells of the contingency table that are not empty, the largest first. Rows with a negative
/// label are left out.
std::vector<Overlap> overlaps_of(std::span<const Label> first, std::span<const Label> second);

/// The share of the rows on which two labelings agree, once their clusters are matched one to one,
/// the largest overlaps first.
double matched_share(std::span<const Label> first, std::span<const Label> second);

/// An order of k clusters in which each stands at its earlier number, as far as it can, by the same
/// matching. The other clusters fill the free places from the largest down.
std::vector<std::size_t> matched_order(std::span<const Label> labels, std::size_t k,
                                       const FixedLabels& earlier);

}  // namespace kwise
