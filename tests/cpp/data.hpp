#pragma once

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "kwise/kwise.hpp"
#include "runtime/random.hpp"

namespace kwise::test {

/// Unit-spread groups, 10 apart. Row i belongs to group i % k.
inline Matrix blobs(std::size_t n, std::size_t d = 4, std::size_t k = 3) {
  Matrix x(n, d);
  Random random(n + d);
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = 0; j < d; ++j) x(i, j) = random.normal() + (j + 1 == i % k ? 10 : 0);
  }
  return x;
}

inline std::vector<Label> groups(std::size_t n, std::size_t k = 3) {
  std::vector<Label> labels(n);
  for (std::size_t i = 0; i < n; ++i) labels[i] = static_cast<Label>(i % k);
  return labels;
}

inline bool same_partition(const std::vector<Label>& a, const std::vector<Label>& b) {
  std::set<std::pair<Label, Label>> cells;
  for (std::size_t i = 0; i < a.size(); ++i) cells.emplace(a[i], b[i]);
  return cells.size() == std::set(a.begin(), a.end()).size() &&
         cells.size() == std::set(b.begin(), b.end()).size();
}

/// Users in three groups. Group g gives the items i with i % 3 == g five stars, and others g + 1.
struct Ratings {
  std::vector<std::uint32_t> rows;
  std::vector<std::uint32_t> items;
  std::vector<double> values;
  std::size_t users;

  explicit Ratings(std::uint32_t n) : users(n) {
    Random random(n);
    for (std::uint32_t user = 0; user < n; ++user) {
      for (std::uint32_t item = 0; item < 60; ++item) {
        if (random.below(2) == 0) continue;
        rows.push_back(user);
        items.push_back(item);
        values.push_back(item % 3 == user % 3 ? 5 : 1 + (user % 3));
      }
    }
  }

  [[nodiscard]] RatingLog log() const { return {users, 60, rows, items, values}; }
};

}  // namespace kwise::test
