#pragma once

#include <compare>
#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"

namespace kwise {

/// Two row positions, in either order.
struct Pair {
  std::size_t first = 0;
  std::size_t second = 0;
  auto operator<=>(const Pair&) const = default;
};

/// What the user says of some pairs of rows. A repeated pair counts once.
struct Pairs {
  std::vector<Pair> must_link;
  std::vector<Pair> cannot_link;

  [[nodiscard]] std::size_t size() const { return must_link.size() + cannot_link.size(); }
  [[nodiscard]] bool empty() const { return size() == 0; }
};

/// Labels that the pairs have given to some rows, in place of the model's. The rows ascend.
struct FixedLabels {
  std::vector<std::size_t> rows;
  std::vector<Label> labels;
};

}  // namespace kwise
