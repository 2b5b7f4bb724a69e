#pragma once

#include <set>
#include <vector>

#include "kwise/pairs.hpp"

namespace kwise {

/// What follows from the pairs: chains of must-links, and the cannot-links between those.
class Closure {
 public:
  explicit Closure(const Pairs& pairs);

  /// The same for all rows of a chain.
  [[nodiscard]] std::size_t chain_of(std::size_t row) const;
  /// The two rows' chains, the lower first. Pairs with the same chains have the same answer.
  [[nodiscard]] Pair chains_of(Pair rows) const;
  [[nodiscard]] bool settles(Pair rows) const;

 private:
  std::vector<std::size_t> rows_;
  std::vector<std::size_t> chains_;
  std::set<Pair> apart_;
};

}  // namespace kwise
