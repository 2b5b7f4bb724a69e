#pragma once

#include <cstddef>
#include <vector>

#include "constraints/pairs.hpp"
#include "data/table.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// `cluster` searches on about this many rows, and as many paired ones.
constexpr std::size_t kSearchRows = 3000;

/// The rows that the search sees. They are in an order that follows from their values, and lone
/// far rows are left out, so that neither the table's order nor such a row changes the search.
struct Sample {
  /// Positions in the table.
  std::vector<std::size_t> rows;
  /// In working units.
  Matrix values;
  /// The same, with each discrete value spread over its step. Otherwise every level of a flag or a
  /// score would be a cluster of no width, which outweighs any real group.
  Matrix dequantized;
  /// Between positions in the sample.
  std::vector<Answer> answers;
};

/// Keeps at least `fewest` distinct rows if the drawn rows have them.
Sample draw_sample(const Table& table, const Pairs& pairs, std::size_t fewest, Random random);

}  // namespace kwise
