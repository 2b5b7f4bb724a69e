#include "methods/cswkm/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "data/distinct.hpp"
#include "kmeans/assigner.hpp"
#include "kmeans/plus_plus.hpp"
#include "linalg/dense.hpp"
#include "metrics/silhouette_scores.hpp"
#include "preprocess/project.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::size_t kDefaultTop = 50;
constexpr std::size_t kMostExactRows = 20'000;
constexpr std::size_t kScoredSample = 5'000;

std::size_t smallest_cluster(const Fit& fit) {
  return static_cast<std::size_t>(fit.counts[argmin(fit.counts)]);
}

/// The loop under the paper's size rule: a cluster that is too small is dissolved, and starts again
/// at a random row of the costliest cluster.
Fit fit_with_min_size(const QuantizedRows& quantized, Matrix start, const LoopRule& rule,
                      std::size_t min_size, Random random) {
  const Table& table = quantized.table();
  Assigner rows(quantized);
  const Reseed reseed = [&](const Partition& partition, const Matrix& centroids,
                            ClusterMeans& next) {
    std::vector<std::size_t> small = positions(centroids.rows);
    std::erase_if(small, [&](std::size_t c) {
      return std::cmp_greater_equal(partition.counts[c], min_size);
    });
    if (small.empty()) return false;
    std::vector<double> costs = measure_costs(table, rows.labels(), centroids).sums;
    for (const std::size_t c : small) costs[c] = -1;
    const auto costliest = static_cast<Label>(argmax(costs));
    std::vector<std::size_t> members = positions(table.rows());
    std::erase_if(members, [&](std::size_t row) { return rows.labels()[row] != costliest; });
    for (const std::size_t c : small) {
      const Matrix seed = table.gather({members[random.below(members.size())], nullptr, 1});
      std::copy(seed.values.begin(), seed.values.end(), next.centers.row(c).begin());
    }
    return true;
  };
  Fit fit{run_loop(rows, std::move(start), rule, table.pool(), reseed), rows.take_labels(), {}};
  fit.converged = fit.converged && smallest_cluster(fit) >= min_size;
  return fit;
}

/// The cheapest restart that meets the rules, or else the rule that the last one broke.
Fit fit_candidate(const QuantizedRows& quantized, Candidate& candidate, const CSWKMOptions& options,
                  Random random) {
  const Table& table = quantized.table();
  const LoopRule rule{.max_iter = options.max_iter, .max_changed = table.rows() / 1000};
  Fit best;
  for (std::size_t restart = 0; restart < options.n_init; ++restart) {
    const Random stream = random.stream(restart);
    Fit fit = fit_with_min_size(quantized, plus_plus_seeds(quantized, candidate.k, stream), rule,
                                options.min_cluster_size, stream.stream(0));
    if (!fit.converged) {
      candidate.refused =
          fit.reseeded || smallest_cluster(fit) < options.min_cluster_size
              ? concat("a cluster kept falling under ", options.min_cluster_size,
                       " rows; lower min_cluster_size")
              : concat("it did not converge in ", options.max_iter, " steps; raise max_iter");
      continue;
    }
    fit.costs = measure_costs(table, fit.labels, fit.centroids);
    if (!best.converged || fit.costs.total() < best.costs.total()) best = std::move(fit);
  }
  if (best.converged) candidate.refused.clear();
  return best;
}

std::vector<Candidate> list_candidates(const Table& table, const CSWKMOptions& options) {
  const std::size_t n = table.rows();
  std::vector<std::size_t> k_range = checked_k_range(options.k_range);
  if (k_range.empty()) {
    const auto root = static_cast<std::size_t>(std::sqrt(static_cast<double>(n)));
    for (std::size_t k = 2; k <= std::clamp<std::size_t>(root, 2, kDefaultTop); ++k)
      k_range.push_back(k);
  }
  const std::size_t distinct = count_distinct(table, std::min(k_range.back(), n));
  std::vector<Candidate> candidates;
  for (const std::size_t k : k_range) {
    Candidate& candidate = candidates.emplace_back();
    candidate.k = k;
    if (k == 1) {
      candidate.refused = "a silhouette needs 2 clusters; use cluster() to allow one";
    } else if (k > distinct) {
      candidate.refused =
          concat("X has only ", distinct, " distinct rows (n_samples=", n, "); lower k_range");
    } else if (k > n / options.min_cluster_size) {
      candidate.refused = concat(n, " rows cannot fill ", k, " clusters of ",
                                 options.min_cluster_size, "; lower min_cluster_size");
    }
  }
  return candidates;
}

std::vector<Silhouette> score_fits(const Table& table, const std::vector<const Fit*>& fits,
                                   const Pairs& pairs, Space space, std::size_t sample_size,
                                   Random random) {
  const Pairs* weights = pairs.empty() ? nullptr : &pairs;
  std::vector<Labeling> labelings;
  labelings.reserve(fits.size());
  for (const Fit* fit : fits) labelings.emplace_back(fit->labels);
  if (space == Space::full) return score_labelings(table, labelings, weights, sample_size, random);
  std::vector<Silhouette> scores;
  for (std::size_t i = 0; i < fits.size(); ++i) {
    const ClusterMeans& means = fits[i]->means;
    const Matrix coordinates = project_rows(table, weighted_mean(means.centers, means.weights),
                                            clustered_subspace(means, table.cols()).components);
    append(scores, score_labelings(Table(coordinates, table.pool()), {labelings[i]}, weights,
                                   sample_size, random));
  }
  return scores;
}

}  // namespace

Sweep sweep_k(const Table& table, const Pairs& pairs, const CSWKMOptions& given,
              std::size_t all_rows, Random random) {
  require(given.n_init >= 1, "n_init must be at least 1.");
  require(given.max_iter >= 1, "max_iter must be at least 1.");
  require(given.min_cluster_size >= 1, "min_cluster_size must be at least 1.");
  // A sample holds its share of each cluster.
  CSWKMOptions options = given;
  options.min_cluster_size = static_cast<std::size_t>(
      std::ceil(static_cast<double>(given.min_cluster_size) *
                (static_cast<double>(table.rows()) / static_cast<double>(all_rows))));

  Sweep sweep;
  SelectionReport& selection = sweep.selection;
  selection.candidates = list_candidates(table, options);
  const std::size_t count = selection.candidates.size();
  const QuantizedRows quantized(table);
  std::vector<Fit> fits(count);
  {
    ThreadPool::Stage stage(table.pool(), "candidates for k", count);
    table.pool().run_fits(count, table.rows() * table.row_cost(), [&](std::size_t i) {
      Candidate& candidate = selection.candidates[i];
      if (candidate.refused.empty())
        fits[i] = fit_candidate(quantized, candidate, options, random.stream(candidate.k));
      stage.advance();
    });
  }
  std::vector<std::size_t> admitted = positions(count);
  std::erase_if(admitted, [&](std::size_t i) { return !fits[i].converged; });
  const Candidate& example =
      selection.candidates[count > 1 && selection.candidates[0].k == 1 ? 1 : 0];
  require(!admitted.empty(), "No number of clusters is admissible. For k=", example.k, ": ",
          example.refused, ".");

  selection.scored_rows = table.rows() > kMostExactRows ? kScoredSample : table.rows();
  std::vector<const Fit*> scored;
  scored.reserve(admitted.size());
  for (const std::size_t i : admitted) scored.push_back(&fits[i]);
  const std::vector<Silhouette> scores =
      score_fits(table, scored, pairs, options.space, selection.scored_rows, random.stream(0));
  std::size_t best = admitted[0];
  for (std::size_t a = 0; a < admitted.size(); ++a) {
    Candidate& candidate = selection.candidates[admitted[a]];
    candidate.score = scores[a].score;
    candidate.error = scores[a].error;
    if (candidate.score > selection.candidates[best].score) best = admitted[a];
  }
  selection.range_too_short = count > 1 && best == count - 1;

  sweep.fit = std::move(fits[best]);
  if (table.rows() >= 1000) {
    Fit finished = fit_from(quantized, sweep.fit.centroids, {.max_iter = kStepsToFinish});
    finished.n_iter += sweep.fit.n_iter;
    if (smallest_cluster(finished) >= options.min_cluster_size) sweep.fit = std::move(finished);
  }
  return sweep;
}

}  // namespace kwise
