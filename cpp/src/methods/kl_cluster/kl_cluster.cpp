#include "kwise/kl_cluster.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "data/checks.hpp"
#include "data/distinct.hpp"
#include "data/shapes.hpp"
#include "methods/kl_cluster/coordinates.hpp"
#include "methods/kl_cluster/cut.hpp"
#include "methods/kl_cluster/refine.hpp"
#include "methods/kl_cluster/small_groups.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostExactRows = 30'000;
constexpr std::size_t kValueGroups = 2000;
constexpr std::size_t kItemGroups = 48;
/// The merge loop keeps four dense arrays of this many cells.
constexpr std::size_t kMostCells = 300'000'000;

void check(const KLClusterOptions& options) {
  require(!(options.n_clusters && options.threshold), "Give n_clusters or threshold, not both.");
  require(options.n_clusters.value_or(1) >= 1, "n_clusters must be at least 1.");
  require(options.threshold.value_or(0) >= 0, "threshold must be 0 or more.");
  require(options.profile == Profile::values ||
              (options.value_edges.empty() && options.value_classes == 0),
          "value_bins applies only to profile=\"values\".");
}

void require_distinct_histograms(const Sparse& histograms, std::size_t k, Profile profile) {
  std::unordered_set<std::uint64_t> seen;
  for (std::size_t i = 0; i < histograms.rows() && seen.size() < k; ++i) {
    std::uint64_t hash = 0;
    for (std::size_t e = histograms.starts[i]; e < histograms.starts[i + 1]; ++e) {
      hash += mix(hash_row(&histograms.values[e], 1) + histograms.columns[e]);
    }
    if (histograms.row(i).size() > 0) seen.insert(hash);
  }
  require(profile != Profile::values || histograms.cols > 1 || k == 1,
          "All stored values fall in one class, so the rows' value histograms cannot differ. "
          "Use profile=\"items\" to group the rows by their items.");
  require_distinct(seen.size(), k, histograms.rows());
}

/// Each row that is not empty as a leaf of its own.
std::vector<Label> own_leaves(const Sparse& ratings, std::size_t& count) {
  std::vector<Label> leaves(ratings.rows(), -1);
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    if (ratings.row(i).size() > 0) leaves[i] = static_cast<Label>(count++);
  }
  return leaves;
}

}  // namespace

KLClustering kl_cluster(const RatingLog& log, const KLClusterOptions& options,
                        const RunOptions& run) {
  check(options);
  ThreadPool pool(run);
  const Random random(run.random_state);
  KLClustering result;
  LogRows rows = sparse_rows(log, log.duplicates, options.profile, pool);
  Sparse& ratings = rows.cells;
  result.n_duplicates = rows.n_duplicates;
  result.duplicates = rows.duplicates;
  // A matrix that may not repeat a cell says nothing about a later log.
  if (rows.certain && rows.duplicates != Duplicates::refuse)
    result.model.duplicates = rows.duplicates;
  require(!ratings.values.empty(), "The data is empty: it has no stored value.");
  const Binning& binning = result.model.binning = choose_binning(rows, options, pool);
  const bool by_value = binning.profile == Profile::values;

  std::size_t leaves = 0;
  result.leaves = own_leaves(ratings, leaves);
  const std::size_t asked = std::min(options.n_clusters.value_or(1), leaves);
  const std::size_t groups = std::max(by_value ? kValueGroups : kItemGroups, 3 * asked);
  result.grouped = leaves > std::max(by_value ? kMostExactRows : 0, groups);
  const std::size_t dense_rows = result.grouped && !by_value ? groups : leaves;
  require(dense_rows * binning.n_bins() <= kMostCells, "The merge needs ", dense_rows,
          " histograms of ", binning.n_bins(), " bins, which is past the limit of ", kMostCells,
          " cells. Drop rare items, or ask for fewer clusters or classes.");

  Matrix coordinates;
  if (result.grouped && !by_value) {
    coordinates = item_coordinates(
        ratings, binning, std::clamp<std::size_t>(padded(asked + 8), 24, 64), random, pool);
  }
  Sparse histograms = to_histograms(std::move(ratings), binning, pool);
  if (binning.profile == Profile::item_counts) match_dispersion(histograms);
  require_distinct_histograms(histograms, options.n_clusters.value_or(1), binning.profile);
  if (result.grouped) {
    if (by_value) coordinates = value_coordinates(histograms, pool);
    result.leaves = group_rows(histograms, coordinates, groups, random.stream(2), pool);
    leaves = static_cast<std::size_t>(result.leaves[argmax(result.leaves)]) + 1;
  }

  Matrix counts = pool_rows(histograms, result.leaves, leaves, pool);
  const Smoothing smoothing(counts);
  const std::vector<Merge> merges = merge_tree(std::move(counts), smoothing, options.linkage, pool);
  result.linkage_matrix = to_linkage_matrix(merges);
  std::size_t k = std::min(asked, leaves);
  if (!options.n_clusters) {
    k = options.threshold ? clusters_at(merges, *options.threshold)
                          : best_cut(histograms, result.leaves, merges, binning.profile, pool);
  }
  result.labels = cut(result.linkage_matrix, result.leaves, k);

  Matrix& profiles = result.model.profiles;
  if (options.refine && k > 1) {
    profiles = by_value ? refine_values(histograms, result.labels, k, pool)
                        : refine_items(histograms, result.labels, k, binning.profile, pool);
    result.labels = settle(histograms, profiles, pool);
  } else {
    profiles = profiles_of(histograms, result.labels, k, pool);
  }
  result.sizes = label_sizes(result.labels, result.model.profiles.rows);
  return result;
}

std::vector<Label> predict(const KLModel& model, const RatingLog& log, const RunOptions& run) {
  ThreadPool pool(run);
  const Duplicates rule =
      log.duplicates == Duplicates::automatic ? model.duplicates : log.duplicates;
  LogRows rows = sparse_rows(log, rule, Profile::values, pool);
  return likeliest(to_histograms(std::move(rows.cells), model.binning, pool), model.profiles, pool);
}

}  // namespace kwise
