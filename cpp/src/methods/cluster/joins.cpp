#include "methods/cluster/joins.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/disjoint_sets.hpp"

namespace kwise {

Joins find_joins(const std::vector<Label>& labels, std::size_t groups,
                 const std::vector<Answer>& answers) {
  constexpr double kNatsPerAnswer = 2.5;
  DisjointSets sets(groups);
  Joins joins{std::vector<Label>(groups), groups, 0.0};
  for (; joins.k > 2; --joins.k) {
    Matrix votes(groups, groups);
    for (const auto& [pair, same] : answers) {
      const std::size_t a = sets.find(static_cast<std::size_t>(labels[pair.first]));
      const std::size_t b = sets.find(static_cast<std::size_t>(labels[pair.second]));
      if (a != b) votes(std::min(a, b), std::max(a, b)) += same ? 1 : -1;
    }
    const std::size_t best = argmax(votes.values);
    const double cost = std::log(static_cast<double>(joins.k * (joins.k - 1)) / 2);
    if (kNatsPerAnswer * votes.values[best] <= cost) break;
    sets.join(best / groups, best % groups);
    joins.cost += cost;
  }
  Label next = 0;
  for (std::size_t g = 0; g < groups; ++g)
    joins.clusters[g] = sets.find(g) == g ? next++ : joins.clusters[sets.find(g)];
  return joins;
}

}  // namespace kwise
