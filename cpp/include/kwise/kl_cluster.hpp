#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "kwise/describe.hpp"
#include "kwise/matrix.hpp"
#include "kwise/run.hpp"

namespace kwise {

/// What to do with a (row, item) that occurs more than once.
enum class Duplicates : std::uint8_t {
  refuse,
  last,
  sum,
  mean,
  /// Counts and amounts add, and of ratings the last counts. If the values could be either and many
  /// entries repeat, the log is refused. `predict` follows the fit.
  automatic,
};

/// The stored cells of a sparse table, in any order. A NaN value is not stored.
struct RatingLog {
  std::size_t n_rows = 0;
  std::size_t n_items = 0;
  std::span<const std::uint32_t> rows;
  std::span<const std::uint32_t> items;
  /// One per entry, or none if every entry counts as 1.
  std::span<const double> values;
  Duplicates duplicates = Duplicates::automatic;
};

/// What a row's histogram counts.
enum class Profile : std::uint8_t {
  /// Classes of values: how a user rates.
  values,
  /// What a user likes: `item_counts` if the values look like counts, or else `item_ratings`.
  items,
  /// Items, weighted by the logarithm of their value.
  item_counts,
  /// (item, below / near / above the row's own mean).
  item_ratings,
};

enum class Linkage : std::uint8_t {
  /// The distance times N_a N_b / (N_a + N_b), where N counts a group's stored values.
  weighted,
  /// The paper's rule: the distance alone.
  plain,
};

struct KLClusterOptions {
  /// Stop at this many clusters, or when no distance is under `threshold`. With neither, their
  /// number is chosen from the data.
  std::optional<std::size_t> n_clusters;
  std::optional<double> threshold;
  Profile profile = Profile::values;
  Linkage linkage = Linkage::weighted;
  /// For `Profile::values`: ascending class edges, or a number of quantile classes. With neither,
  /// COPS finds the classes.
  std::vector<double> value_edges;
  std::size_t value_classes = 0;
  /// Fit a mixture, in which rows may vary within a group, and label the rows as `predict` does. If
  /// not, the labels are a cut of the tree.
  bool refine = true;
};

/// How a row's cells become a histogram.
struct Binning {
  /// Never `Profile::items`, which is resolved first.
  Profile profile = Profile::values;
  /// For `values`: the B + 1 class edges. A value beyond them joins the outermost class.
  std::vector<double> edges;
  /// For `item_counts`, a typical count; for `item_ratings`, how far from the mean is still near.
  double scale = 1.0;
  std::size_t n_items = 0;

  /// B classes, n_items, or 3 n_items in the order below, near, above for each item.
  [[nodiscard]] std::size_t n_bins() const;
};

/// What the groups of an item profile pick, and what they think of it.
struct Tastes {
  /// n_items x k: the log of how much more than others a group picks an item.
  Matrix log_lifts;
  /// strata x k: the log of the mean lift of an item that a row picks by chance. A row with n known
  /// items is in stratum log(n) / log(1.15), rounded down, or else in the last.
  Matrix log_normalizers;
  /// Only for ratings. n_items x k: a group's expected rating, less `center` and over `spread`.
  Matrix opinions;
  double center = 0.0;
  double spread = 1.0;
  /// The variances, in those units, of a rating about that and of the rows' own generosity.
  double noise = 1.0;
  double generosity = 0.0;
};

/// A row's log likelihood in a group is that of its `tastes` if there are any; else that of a
/// Dirichlet-multinomial about the profile if there is a `concentration`; else of a multinomial.
struct KLModel {
  Binning binning;
  /// k x n_bins smoothed histograms, each summing to 1.
  Matrix profiles;
  /// The rule for a new log's repeats; `automatic` if the fit's values left that open.
  Duplicates duplicates = Duplicates::automatic;
  /// One per group, or none if all are alike.
  std::vector<double> log_weights;
  double concentration = 0.0;
  Tastes tastes;
};

struct KLClustering {
  /// One per row, from the largest cluster down; -1 for a row with no stored value.
  std::vector<Label> labels;
  KLModel model;
  std::vector<std::size_t> sizes;
  /// For the item profiles. k x n_items: how many of a group's rows have an item or, if it is
  /// rated, rate it above what is near their own mean.
  Matrix supports;
  /// The whole merge tree in SciPy's format: (leaves - 1) x (child, child, height, leaves below).
  /// A later merge can be lower than an earlier one.
  Matrix linkage_matrix;
  /// Each row's leaf, or -1.
  std::vector<Label> leaves;
  /// Whether the leaves are small groups of rows: above 30,000 rows, and for the item profiles.
  bool grouped = false;
  /// How many entries repeated an earlier (row, item), and what was made of them.
  std::size_t n_duplicates = 0;
  Duplicates duplicates = Duplicates::last;
};

/// KL-cluster (Zhao et al., 2020): merges rows by the symmetric KL divergence of their histograms.
KLClustering kl_cluster(const RatingLog& log, const KLClusterOptions& options = {},
                        const RunOptions& run = {});

/// The rows' labels when the tree is cut into k clusters, without refining.
std::vector<Label> cut(const Matrix& linkage_matrix, std::span<const Label> leaves, std::size_t k);

/// The profile under which each row is likeliest. Items past the model's last are ignored.
std::vector<Label> predict(const KLModel& model, const RatingLog& log, const RunOptions& run = {});

/// n_rows x k. A row with no stored value has the groups' weights.
Matrix predict_proba(const KLModel& model, const RatingLog& log, const RunOptions& run = {});

/// For each group of an item profile, at most `count` items that it has or likes more than others
/// do, by their part in the divergence of its profile from the mean one. Without `supports`, the
/// support is 0 and the lift that of the profiles.
std::vector<std::vector<Term>> top_items(const KLClustering& result, std::size_t count);

/// A log as the sparse table that `cluster` and `Session` take, with `Metric::cosine`. Counts are
/// damped by a logarithm. A rating counts a little for having been given, and more for how far it
/// lies from the row's mean.
struct LogTable {
  /// The cell of a rating at its row's mean. An ordinary opinion adds or takes away 1.
  static constexpr double kMeanRating = 0.5;

  SparseMatrix cells;
  /// How it was read.
  Binning binning;
  Duplicates duplicates = Duplicates::automatic;
};

/// Pass the table that was clustered as `like`, to read new rows alike; its cells are not needed.
LogTable log_table(const RatingLog& log, const LogTable* like = nullptr,
                   const RunOptions& run = {});

/// Throws `InvalidInput` unless the parts fit together.
void validate(const KLModel& model);

}  // namespace kwise
