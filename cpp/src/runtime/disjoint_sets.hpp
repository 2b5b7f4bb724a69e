#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "runtime/order.hpp"

namespace kwise {

/// Union-find. `join` names a set by its lowest member.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t n) : parent_(positions(n)) {}

  std::size_t find(std::size_t member) {
    while (parent_[member] != member) member = parent_[member] = parent_[parent_[member]];
    return member;
  }

  void join(std::size_t a, std::size_t b) {
    const std::size_t first = find(a);
    const std::size_t second = find(b);
    absorb(std::min(first, second), std::max(first, second));
  }

  /// Joins two sets, given by their names, under the first name.
  void absorb(std::size_t kept, std::size_t gone) { parent_[gone] = kept; }

 private:
  std::vector<std::size_t> parent_;
};

}  // namespace kwise
