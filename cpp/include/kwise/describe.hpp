// What the clusters are like, in terms that a person can read.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "kwise/clustering.hpp"

namespace kwise {

/// Any columns on the rows that were clustered. Each matrix has a row for each of the k clusters,
/// and a last one for all of them together.
struct Description {
  Ranges ranges;
  Matrix means;
  /// The numbers of cells that are not missing.
  Matrix observed;
  std::vector<LevelCounts> categories;
};

/// NaN is a missing cell, and rows labelled -1 are left out. `columns` is as for `cluster`, but the
/// weights play no part.
Description describe(const MatrixView& x, std::span<const Label> labels, std::size_t k,
                     const std::vector<Column>& columns = {}, const RunOptions& run = {});

/// A column in which a cluster stands out.
struct Trait {
  std::size_t column = 0;
  /// For a category, the code of the level that the cluster has more of.
  std::optional<double> code;
  /// By how many of the column's standard deviations it lies higher; for a level, Cohen's h.
  double effect = 0.0;
};

struct Portrait {
  /// Against the whole table: at most four, the strongest first. None is slight.
  std::vector<Trait> traits;
  /// The nearest other cluster, and what most sets this one apart from it, if there is one.
  std::size_t neighbor = 0;
  std::optional<Trait> contrast;
};

/// One for each cluster.
std::vector<Portrait> portraits(const Clustering& result, const RunOptions& run = {});

/// A word or an item that a cluster has more of than the table does.
struct Term {
  std::size_t column = 0;
  /// How many of the cluster's rows have it, and their share over that among all rows.
  std::size_t support = 0;
  double lift = 0.0;
};

struct Terms {
  /// The most distinctive first: by the term's part in the divergence of the cluster's shares from
  /// those of the other rows, less what chance could give.
  std::vector<Term> terms;
  /// The rows that have the most of such terms for their length.
  std::vector<std::size_t> typical_rows;
};

/// At most `count` of each for each of k clusters. A row has a term if its cell is above 0. No row
/// may repeat a column.
std::vector<Terms> distinctive_terms(const SparseView& x, std::span<const Label> labels,
                                     std::size_t k, std::size_t count, const RunOptions& run = {});

/// n x 2 places for at most 50,000 rows, at which neighbours in the model's features lie together.
/// Distances between far groups mean little.
Matrix layout(const Model& model, const MatrixView& x, const RunOptions& run = {});
Matrix layout(const Model& model, const SparseView& x, const RunOptions& run = {});

}  // namespace kwise
