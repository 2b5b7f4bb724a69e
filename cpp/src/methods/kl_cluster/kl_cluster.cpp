#include "kwise/kl_cluster.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "data/checks.hpp"
#include "data/distinct.hpp"
#include "data/shapes.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "methods/kl_cluster/cut.hpp"
#include "methods/kl_cluster/item_prior.hpp"
#include "methods/kl_cluster/refine.hpp"
#include "methods/kl_cluster/small_groups.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostExactRows = 30'000;
constexpr std::size_t kValueGroups = 2000;
constexpr std::size_t kItemGroups = 48;
/// The search for tastes starts on so many cells, and may grow to so many.
constexpr std::size_t kFirstCoreCells = 1'000'000;
constexpr std::size_t kMostCoreCells = 16'000'000;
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

/// Each row that is not empty is a leaf, unless there are too many for that or they are too sparse.
/// Returns their number.
std::size_t set_leaves(KLClustering& result, const LogPoints& points, std::size_t asked,
                       Random random, ThreadPool& pool) {
  const bool by_value = points.binning.profile == Profile::values;
  const std::vector<std::size_t>& rows = points.filled;
  const std::size_t groups = std::max(by_value ? kValueGroups : kItemGroups, 3 * asked);
  result.grouped = rows.size() > std::max(by_value ? kMostExactRows : 0, groups);
  result.leaves.assign(points.cells->rows(), -1);
  apply({rows, result.grouped
                   ? group_rows(points.coordinates(rows, pool), groups, random, pool).labels
                   : first_labels(rows.size())},
        result.leaves);
  return static_cast<std::size_t>(std::ranges::max(result.leaves)) + 1;
}

/// The leaves' histograms: for the item profiles, over the items of the core.
Matrix leaf_counts(Sparse histograms, std::span<const Label> leaves, std::size_t count,
                   const LogPoints& points, ThreadPool& pool) {
  if (!points.factors) return pool_rows(histograms, leaves, count, pool);
  const auto levels = static_cast<std::uint32_t>(levels_of(points.binning.profile));
  pool.for_each(Chunks(histograms.columns.size(), 2), [&](Range range) {
    for (std::uint32_t& bin : std::span(histograms.columns).subspan(range.begin, range.size()))
      bin = levels == 1 ? points.places[bin] : (3 * points.places[bin / 3]) + (bin % 3);
  });
  histograms.cols = (points.core.cols + 1) * levels;
  return first_columns(pool_rows(histograms, leaves, count, pool), points.core.cols * levels);
}

void require_room(const Sparse& cells, const Binning& binning, std::size_t asked) {
  std::size_t rows = 0;
  for (std::size_t i = 0; i < cells.rows(); ++i) rows += cells.row(i).size() > 0 ? 1U : 0U;
  if (binning.profile != Profile::values)
    rows = std::min(rows, std::max(kItemGroups, 3 * std::min(asked, rows)));
  require(rows * binning.n_bins() <= kMostCells, "The merge needs ", rows, " histograms of ",
          binning.n_bins(), " bins, which is past the limit of ", kMostCells,
          " cells. Drop rare items, or ask for fewer clusters or classes.");
}

/// The profiles that the labels give, unless the mixture has its own; and the items' supports.
void describe_groups(KLClustering& result, const Sparse& histograms, bool refined,
                     ThreadPool& pool) {
  const Profile profile = result.model.binning.profile;
  const std::size_t k = static_cast<std::size_t>(std::ranges::max(result.labels)) + 1;
  result.sizes = label_sizes(result.labels, k);
  if (refined && profile == Profile::values) return;
  const Matrix counts = pool_rows(histograms, result.labels, k, pool);
  if (refined) {
    ItemPrior prior(counts, levels_of(profile));
    prior.fit(counts, pool);
    result.model.profiles = prior.profiles(counts, pool);
  } else {
    result.model.profiles = Smoothing(counts).smoothed(counts);
  }
  if (profile == Profile::values) return;
  const std::size_t levels = levels_of(profile);
  const auto members = members_of(result.labels, k);
  result.supports = Matrix(k, histograms.cols / levels);
  pool.for_each(Chunks(k, 4 * histograms.values.size() / k), [&](Range range) {
    for (std::size_t c = range.begin; c < range.end; ++c) {
      for (const std::size_t i : members[c]) {
        for (std::size_t e = histograms.starts[i]; e < histograms.starts[i + 1]; ++e) {
          const std::uint32_t bin = histograms.columns[e];
          result.supports(c, levels == 1 ? bin : bin / 3) +=
              (levels == 1 ? histograms.values[e] > 0 : bin % 3 == 2) ? 1 : 0;
        }
      }
    }
  });
}

Sparse new_rows(const KLModel& model, const RatingLog& log, ThreadPool& pool) {
  const Duplicates rule =
      log.duplicates == Duplicates::automatic ? model.duplicates : log.duplicates;
  return as_model_rows(sparse_rows(log, rule, Profile::values, pool).cells, model, pool);
}

}  // namespace

KLClustering kl_cluster(const RatingLog& log, const KLClusterOptions& options,
                        const RunOptions& run) {
  check(options);
  ThreadPool pool(run);
  const Random random(run.random_state);
  KLClustering result;
  LogRows rows = sparse_rows(log, log.duplicates, options.profile, pool);
  result.n_duplicates = rows.n_duplicates;
  result.duplicates = rows.duplicates;
  require(!rows.cells.values.empty(), "The data is empty: it has no stored value.");
  const Binning binning = choose_binning(rows, options, pool);
  const std::size_t asked = options.n_clusters.value_or(1);
  Sparse& cells = rows.cells;
  require_room(cells, binning, asked);
  // Ratings stay as they are until the mixture is done with them.
  const bool rated = binning.profile == Profile::item_ratings;
  if (!rated) cells = to_histograms(std::move(cells), binning, pool);
  const double dispersion = binning.profile == Profile::item_counts ? match_dispersion(cells) : 1.0;
  require_distinct_histograms(cells, asked, binning.profile);
  const auto points_within = [&](std::size_t budget) {
    return LogPoints(cells, binning, asked, budget, random, pool);
  };
  const auto merge = [&](Matrix counts) {
    const Smoothing smoothing(counts);
    std::vector<Merge> merges = merge_tree(std::move(counts), smoothing, options.linkage, pool);
    result.linkage_matrix = to_linkage_matrix(merges);
    return merges;
  };

  std::optional<std::size_t> k = options.n_clusters;
  const bool tree_first = !options.refine || options.threshold;
  std::size_t budget = tree_first ? kMostCoreCells : kFirstCoreCells;
  LogPoints points = points_within(budget);
  if (tree_first) {
    const std::size_t leaves = set_leaves(result, points, asked, random.stream(2), pool);
    const Sparse counted = rated ? to_histograms(cells, binning, pool) : Sparse();
    const Sparse& histograms = rated ? counted : cells;
    const std::vector<Merge> merges = merge(pool_rows(histograms, result.leaves, leaves, pool));
    if (!k) {
      k = options.threshold ? clusters_at(merges, *options.threshold)
                            : best_cut(histograms, result.leaves, merges, binning.profile, pool);
    }
    require_distinct(leaves, *k, cells.rows());
    result.labels = cut(result.linkage_matrix, result.leaves, *k);
  }
  if (options.refine) {
    GroupFit fit = search_groups(points, k, random.stream(4), pool);
    // A weak taste may only show in more of the log.
    while (points.factors && k != 1 && fit.is_vague() && !points.is_whole() &&
           budget < std::min(kMostCoreCells, cells.values.size())) {
      points = points_within(budget *= 4);
      fit = search_groups(points, k, random.stream(4), pool);
    }
    result.model = finish_groups(std::move(fit), points, asked, result.labels, pool);
  }
  const std::size_t leaves =
      tree_first ? 0 : set_leaves(result, points, asked, random.stream(2), pool);
  for (Matrix* part : {&result.model.tastes.log_lifts, &result.model.tastes.log_normalizers}) {
    for (double& cell : part->values) cell /= dispersion;
  }
  result.model.binning = binning;
  result.model.duplicates = rows.rule_for_later();
  if (rated) cells = to_histograms(std::move(cells), binning, pool);
  describe_groups(result, cells, options.refine, pool);
  if (!tree_first) merge(leaf_counts(std::move(cells), result.leaves, leaves, points, pool));
  return result;
}

std::vector<Label> predict(const KLModel& model, const RatingLog& log, const RunOptions& run) {
  ThreadPool pool(run);
  return likeliest(model, new_rows(model, log, pool), pool);
}

Matrix predict_proba(const KLModel& model, const RatingLog& log, const RunOptions& run) {
  ThreadPool pool(run);
  const Sparse rows = new_rows(model, log, pool);
  Matrix logs = large_matrix(rows.rows(), model.profiles.rows, pool);
  for (std::size_t i = 0; i < logs.rows; ++i) add_to(logs.row(i), model.log_weights);
  for_scores(model, rows, pool, [&](std::size_t i, std::span<double> scores) {
    std::ranges::copy(scores, logs.row(i).begin());
  });
  return to_probabilities(std::move(logs));
}

}  // namespace kwise
