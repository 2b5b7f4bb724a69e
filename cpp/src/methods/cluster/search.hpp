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
  /// See `Posterior::consensus`.
  double consensus = 1.0;
  SelectionReport selection;
  /// The values of k that the caller gave, and the bounds on k if there are none. See `Brief`.
  std::vector<std::size_t> k_range;
  std::size_t least_k = 2;
  std::size_t most_k = 2;
  /// The number of points that differ, counted up to one more than the most clusters asked for.
  std::size_t distinct = 0;
  /// How many rows were drawn, if not all were.
  std::size_t drawn = 0;
  /// Why the data by itself is one cluster. Null if it is not.
  const char* why_one = nullptr;
};

/// For a result alone: data that looks like noise ends it early, and it keeps only what that needs.
Search search_once(const Table& table, const Plan& plan, const Pairs& pairs, Random random);

/// For a session, which asks about the hypotheses and updates them.
Search start_search(const Table& table, const Plan& plan, const Pairs& pairs, Random random);

/// Weighs the hypotheses by other pairs, and revises the best. It sees the pairs within the core.
void update_search(Search& search, const Pairs& pairs, Random random);

/// The mean probability of a point's likeliest cluster under the best hypothesis.
double mean_confidence(const Search& search);

/// A hypothesis' labels, with the paired points moved where the answers outweigh it.
std::vector<Label> decided_labels(const Hypothesis& hypothesis, const Search& search);

/// Those of the best hypothesis, unless that would empty a cluster.
Labeling labels_with_answers(const Search& search);

}  // namespace kwise
