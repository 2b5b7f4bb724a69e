#include <algorithm>
#include <memory>
#include <utility>

#include "graph/dendrogram.hpp"
#include "graph/hierarchies.hpp"
#include "graph/propagation.hpp"
#include "methods/cluster/proposers/proposer.hpp"
#include "methods/cluster/tuning.hpp"

namespace kwise {
namespace {

/// The given values of k, or every small k and then larger ones by a fifth at a time.
std::vector<std::size_t> ladder(const Brief& brief) {
  const std::size_t n = brief.sample->size();
  std::vector<std::size_t> ks = brief.given;
  // Answers can join the clusters of a finer cut.
  if (!ks.empty() && brief.sample->answers.empty()) return ks;
  const std::size_t first = ks.empty() ? brief.least_k : ks.back() + 1;
  const std::size_t last =
      std::min(ks.empty() ? brief.most_k : 4 * first,
               std::max(n / (brief.space->graph.clumped > tuning::kMostClumped ? 3 : 6),
                        std::min<std::size_t>(n / 2, 8)));
  for (std::size_t k = first; k <= last || ks.empty(); k += k < 12 ? 1 : k / 5) ks.push_back(k);
  if (!brief.given.empty() || n <= tuning::kFirstPoints || brief.likely_k <= tuning::kMostMixed)
    return ks;
  // Each cut of many points is costly, so far from the likely k there are fewer.
  std::size_t kept = 0;
  std::erase_if(ks, [&](std::size_t k) {
    const bool is_far = 2 * k < brief.likely_k || k > 3 * brief.likely_k;
    if (is_far && k < 3 * kept) return true;
    kept = k;
    return false;
  });
  return ks;
}

template <class Polish>
Tasks cuts_of(const Brief& brief, Merges merges, std::size_t finest, Polish polish) {
  const auto tree = std::make_shared<const Merges>(std::move(merges));
  Tasks tasks;
  for (const std::size_t k : ladder(brief)) {
    const bool given = std::ranges::binary_search(brief.given, k);
    if (k > finest) break;
    tasks.emplace_back([=, &brief] {
      const FeatureSpace& space = *brief.space;
      // If k is given, a few stray points should not use it up.
      std::vector<std::size_t> least_sizes{1};
      if (given) append(least_sizes, {1 + (space.z.rows / (10 * k)), 1 + (space.z.rows / (3 * k))});
      sort_unique(least_sizes);
      Hypotheses found;
      for (const std::size_t least_size : least_sizes) {
        Labeling groups = propagate_labels(space.graph.affinities, space.z,
                                           cut_tree(*tree, k, least_size), 0, brief.sample->pool());
        Labeling polished = polish(groups);
        found.push_back(
            from_graph(brief, std::move(given && polished.k() != k ? groups : polished)));
      }
      return found;
    });
  }
  return tasks;
}

auto by_votes(const Brief& brief) {
  return [&brief](const Labeling& groups) {
    return propagate_labels(brief.space->graph.affinities, brief.space->z, groups.labels, 4,
                            brief.sample->pool());
  };
}

}  // namespace

Hypothesis from_graph(const Brief& brief, Labeling groups, double cost) {
  Memberships votes = neighbor_votes(brief.space->graph.affinities, groups, brief.sample->core);
  return {
      .groups = std::move(groups), .memberships = std::move(votes), .cost = cost, .on_graph = true};
}

Tasks propose_communities(const Brief& brief) {
  return cuts_of(brief, brief.space->communities, brief.sample->size(), by_votes(brief));
}

Tasks propose_previous(const Brief& brief) {
  const std::vector<Label> labels = brief.sample->previous_labels();
  if (labels.empty() || std::ranges::max(labels) < 0) return {};
  return {[&brief, labels] {
    const Labeling groups = propagate_labels(brief.space->graph.affinities, brief.space->z, labels,
                                             0, brief.sample->pool());
    Hypotheses found{from_graph(brief, groups), from_graph(brief, by_votes(brief)(groups))};
    found[0].on_graph = false;
    return found;
  }};
}

Tasks propose_density_peaks(const Brief& brief) {
  const FeatureSpace& space = *brief.space;
  if (!space.has_density || space.graph.dimension > tuning::kMostDensityDimension) return {};
  return cuts_of(
      brief,
      complete_tree(density_tree(space.graph, brief.sample->pool()), space.z, brief.sample->pool()),
      space.z.rows, by_votes(brief));
}

Tasks propose_averages(const Brief& brief) {
  const FeatureSpace& space = *brief.space;
  if (space.wideness() == 0) return {};
  ThreadPool& pool = brief.sample->pool();
  const std::size_t n = space.z.rows;
  const std::size_t cells = std::max(n / 12, std::min<std::size_t>(n / 3, 30));
  Merges first = space.communities;
  first.resize(std::min(first.size(), n - cells));
  return cuts_of(brief,
                 complete_tree(average_tree(space.graph, space.diffused, std::move(first), pool),
                               space.diffused, pool),
                 cells, [&space](const Labeling& groups) {
                   return local_kmeans(space.graph.affinities, space.diffused, groups, 2);
                 });
}

}  // namespace kwise
