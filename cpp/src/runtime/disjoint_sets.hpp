#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "runtime/order.hpp"

namespace kwise {

/// Union-find. A set is named by its lowest member.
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
    parent_[std::max(first, second)] = std::min(first, second);
  }

 private:
  std::vector<std::size_t> parent_;
};

}  // namespace kwise
