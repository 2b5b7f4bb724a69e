#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "kwise/matrix.hpp"
#include "kwise/model.hpp"
#include "kwise/pairs.hpp"
#include "kwise/schema.hpp"

namespace kwise {

/// One number of clusters that a search tried.
struct Candidate {
  std::size_t k = 0;
  /// Higher is better; each method says what it measures.
  double score = 0.0;
  /// The score's standard error if it comes from a sample, or else 0.
  double error = 0.0;
  /// Why this k could not be chosen. Empty if it could.
  std::string refused;
};

/// How a category's levels are spread over the clusters.
struct LevelCounts {
  std::size_t column = 0;
  /// The codes of the levels that the model knows, ascending. Any other is a missing cell.
  std::vector<double> codes;
  /// k x levels.
  Matrix counts;
};

/// Of each cluster's cells in each column: the 10th, 50th and 90th percentiles, or NaN if it has
/// none or the column is a category. Each is the value of a cell, but for the median.
struct Ranges {
  Matrix low;
  Matrix median;
  Matrix high;
};

/// What `drift` knows of the table besides the centres: a sample's deciles and outliers.
struct Baseline {
  std::size_t rows = 0;
  /// d x 9: each number's deciles, and the shares of its cells that are at most those. Empty if
  /// there are no `ranges`.
  Matrix edges;
  Matrix shares;
  double outlier_share = 0.0;
};

/// The result of every method for tables. Clusters are numbered from the largest down,
/// unless the caller gave the start centres.
struct Clustering {
  /// The name of the function that made it.
  std::string method;
  std::vector<Label> labels;
  /// Pass it to `predict`, `predict_proba`, `is_outlier`, `subspace` and `transform`.
  Model model;
  /// k x d, in the table's own units. For `cluster`, a category's centre is its most common code,
  /// and a column in which a cluster has no value has NaN.
  Matrix centers;
  /// For a sparse table, these stand in for `centers`.
  SparseMatrix sparse_centers;
  /// Only `cluster` has these: why each column was ignored, if it was; the categories that were
  /// not; and, if cells are missing, the k x d numbers of cells that are not.
  std::vector<Ignored> ignored;
  std::vector<LevelCounts> categories;
  Matrix observed;
  /// Only `cluster` has these too. The ranges are k x d, from a sample of a large table; they are
  /// empty for directions, sparse rows, and over 256 columns.
  Ranges ranges;
  Baseline baseline;
  /// How many rows had nothing in them, and got the label -1.
  std::size_t n_empty_rows = 0;
  /// Each cluster's number of rows, and its row nearest to the centre.
  std::vector<std::size_t> sizes;
  std::vector<std::size_t> typical_rows;
  /// Each cluster's total weight.
  std::vector<double> weights;
  /// Each column's standard deviation over all rows.
  std::vector<double> spreads;
  /// The sum of squared distances to the centres, in the space that was clustered.
  double inertia = 0.0;
  std::size_t n_iter = 0;
  bool converged = false;
  /// The density parameters that `qc_kmeans` used; 0 for the other methods.
  double alpha = 0.0;
  double beta = 0.0;

  /// For `cut`: a tree in SciPy's format over small pieces of the clusters, and each row's piece.
  /// Only `cluster` on a table in memory has them.
  Matrix linkage_matrix;
  std::vector<Label> leaves;

  /// The search for k, by ascending k. Empty if k was given.
  std::vector<Candidate> candidates;
  /// Whether the best k is the largest that was tried, so that a larger one may be better.
  bool range_too_short = false;
  /// How many rows the search scored: fewer than all if it used a sample.
  std::size_t scored_rows = 0;

  /// The pairs that were given, each once, and those that `labels` breaks.
  Pairs pairs;
  Pairs violated_pairs;
  /// The share of wrong answers, as `cluster` estimates it; 0 for the other methods.
  double pair_error_rate = 0.0;
  /// Chains of rows a, b, ..., z in which neighbours must link, but a and z cannot. At most 1,000.
  std::vector<std::vector<std::size_t>> contradictions;

  [[nodiscard]] std::size_t n_clusters() const { return model.n_clusters(); }
};

struct FeatureImportance {
  /// For each column, the share of its variance that lies between the clusters (eta squared).
  /// A category's variance is its Gini impurity (Goodman and Kruskal's tau).
  std::vector<double> overall;
  /// k x d: how many standard deviations a cluster's mean lies above the overall mean. For a
  /// category it is a distance, with no sign.
  Matrix per_cluster;
};

FeatureImportance feature_importance(const Clustering& result);

}  // namespace kwise
