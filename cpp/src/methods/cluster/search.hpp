#pragma once

#include <cstddef>

#include "kwise/cluster.hpp"
#include "methods/cluster/hypothesis.hpp"
#include "methods/cluster/space.hpp"
#include "model/selection.hpp"

namespace kwise {

/// The points, their space, and the clusterings of them that are in the running.
struct Search {
  Sample sample;
  FeatureSpace space;
  Hypotheses hypotheses;
  std::size_t best = 0;
  SelectionReport selection;
};

/// With `may_be_noise`, data that looks like noise ends the search at one cluster.
Search search_clusterings(const Table& table, const Plan& plan, const Pairs& pairs,
                          bool may_be_noise, Random random);

}  // namespace kwise
