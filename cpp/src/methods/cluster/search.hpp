#pragma once

#include <cstddef>
#include <vector>

#include "kwise/cluster.hpp"
#include "methods/cluster/hypotheses.hpp"
#include "methods/cluster/sample.hpp"
#include "model/selection.hpp"
#include "preprocess/transform.hpp"

namespace kwise {

constexpr std::size_t kMostGuidedClusters = 200;

/// The sample, its features, and the clusterings of it that are in the running.
struct Search {
  Sample sample;
  Transforms features;
  /// The features of the dequantised rows, which the search sees, and of the rows as they are.
  Matrix z;
  Matrix exact_z;
  std::vector<Hypothesis> hypotheses;
  std::vector<double> log_weights;
  std::size_t best = 0;
  SelectionReport selection;
};

/// With `may_be_noise`, data that looks like noise ends the search at one cluster.
Search search_clusterings(const Table& table, const Pairs& pairs, const ClusterOptions& options,
                          bool may_be_noise, Random random);

}  // namespace kwise
