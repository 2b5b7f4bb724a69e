#pragma once

#include <cstddef>
#include <vector>

#include "guided/hypotheses.hpp"
#include "guided/sample.hpp"
#include "kwise/cluster.hpp"
#include "selection/search.hpp"

namespace kwise {

constexpr std::size_t kMostGuidedClusters = 200;

/// The sample, its features, and the clusterings of it that are in the running.
struct Search {
  Sample sample;
  FeatureMap features;
  /// The features of the blurred rows, which the search sees, and of the rows as they are.
  Matrix z;
  Matrix exact_z;
  std::vector<Hypothesis> hypotheses;
  std::vector<double> log_weights;
  std::size_t best = 0;
  Account account;
};

/// With `may_be_noise`, data that looks like noise ends the search at one cluster.
Search search_clusterings(const Table& table, const Pairs& pairs, const ClusterOptions& options,
                          bool may_be_noise, Random random);

}  // namespace kwise
