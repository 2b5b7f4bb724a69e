#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "methods/cluster/hypothesis.hpp"
#include "methods/cluster/space.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// What a proposer is told. It all outlives the tasks.
struct Brief {
  const Sample* sample = nullptr;
  const FeatureSpace* space = nullptr;
  /// The caller's values of k, above 1. Empty if k is free, from `least_k` up.
  std::vector<std::size_t> given;
  std::size_t least_k = 2;
  Random random;
  /// If k is free, trees are cut into at most this many clusters.
  std::size_t most_k = tuning::kMostClusters;
  /// The k that seems best so far, or 0.
  std::size_t likely_k = 0;
  /// A mixture takes at most this many steps.
  std::size_t most_steps = 100;
};

/// Work that makes some hypotheses, which the search then scores. Tasks run in parallel.
using Task = std::function<Hypotheses()>;
using Tasks = std::vector<Task>;

/// Makes hypotheses of one family.
using Proposer = Tasks (*)(const Brief&);

/// Cuts of the community tree, the density tree and the average linkage of the diffused points.
Tasks propose_communities(const Brief& brief);
Tasks propose_density_peaks(const Brief& brief);
Tasks propose_averages(const Brief& brief);
/// The previous clusters, as they are and smoothed on the graph.
Tasks propose_previous(const Brief& brief);
/// Student's t mixtures and latent classes, in which the answers take part; plain k-means for many
/// clusters.
Tasks propose_mixtures(const Brief& brief);
/// For a mixed table: latent classes in greater numbers.
Tasks propose_classes(const Brief& brief);

/// Makes hypotheses from good ones, which must outlive the tasks.
using Reviser = Tasks (*)(const Brief&, const std::vector<const Hypothesis*>&);

/// Merges the clusters between which the density does not dip.
Tasks merge_without_dips(const Brief& brief, const std::vector<const Hypothesis*>& leaders);
/// Joins clusters, however far apart, and splits them, where the answers say so.
Tasks follow_answers(const Brief& brief, const std::vector<const Hypothesis*>& leaders);
/// Moves points between the clusters, as a mixture would.
Tasks refit_as_mixtures(const Brief& brief, const std::vector<const Hypothesis*>& leaders);

/// Moves the boundaries to where the answers put them, by softmax regression.
Tasks regress_on_answers(const Brief& brief, const std::vector<const Hypothesis*>& leaders);

/// Runs the tasks, and adds their hypotheses, scored.
void run_tasks(Hypotheses& hypotheses, const Tasks& tasks, const Brief& brief);

/// Runs all proposers and revisers. `all` starts as the communities for any k.
void propose_all(Hypotheses& all, const Brief& brief);

/// After the answers have changed: weighs the hypotheses again, revises the best, and drops the
/// worst.
void propose_again(Hypotheses& all, const Brief& brief);

/// A hypothesis whose memberships are the neighbours' votes.
Hypothesis from_graph(const Brief& brief, Labeling groups, double cost = 0.0);

}  // namespace kwise
