#pragma once

#include <span>
#include <vector>

#include "linalg/sparse.hpp"

namespace kwise {

/// What a row picks by chance, given how many items it has. A busy row has used up the popular
/// items and goes on to rare ones; without allowing for that, busy rows look like a taste.
struct Activity {
  /// Each item's weight over all rows, and its class among items of about that weight.
  std::vector<double> popularity;
  std::vector<std::size_t> classes;
  /// strata x classes. Times an item's popularity, it is the chance that a pick is that item.
  Matrix factors;
  /// For each of the rows: its stratum; its weight, which caps what a busy row counts; and the
  /// weight of its choice, which is low if rows as busy have nearly all the same items.
  std::vector<std::size_t> strata;
  std::vector<double> weights;
  std::vector<double> choice_weights;

  /// If `rated`, each cell weighs 1 and not its value.
  Activity(const Sparse& cells, std::span<const std::size_t> rows, bool rated, ThreadPool& pool);

  [[nodiscard]] double chance(std::size_t stratum, std::size_t item) const {
    return popularity[item] * factors(stratum, classes[item]);
  }
};

}  // namespace kwise
