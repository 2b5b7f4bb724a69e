#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "kwise/clustering.hpp"
#include "kwise/matrix.hpp"
#include "kwise/pairs.hpp"
#include "kwise/run.hpp"

namespace kwise {

enum class Metric : std::uint8_t {
  /// `cosine` if the rows have length 1, as embeddings do, or are sparse and not negative.
  automatic,
  euclidean,
  /// By direction alone. The columns are then not standardised.
  cosine
};

struct ClusterOptions {
  /// The numbers of clusters to choose from, each at most 10,000; give one to fix it. If empty,
  /// any.
  std::vector<std::size_t> k_range;
  /// Put the columns on one scale, and pull in their long tails.
  bool standardize = true;
  /// The fewest clusters if `k_range` is empty, such as the number of classes among the known
  /// labels.
  std::size_t min_clusters = 1;
  Metric metric = Metric::automatic;
  /// One per column, or none if all are numbers of weight 1.
  std::vector<Column> columns;
  /// An earlier clustering's label for each row, such as its model predicts, or -1; or none. The
  /// clusters lean toward it where the data is indifferent, and keep its numbers as far as their
  /// count allows. See `lineage`.
  std::vector<Label> previous;
};

/// Finds the groups of an n x d table and their number. The pairs shape the metric, the
/// assignment and the choice of k, and some of them may be wrong.
///
/// `labels` honours the pairs unless the evidence is against them. For rows in no pair it equals
/// `predict`. A candidate's score is the adjusted Rand index that its best clustering is expected
/// to have with the truth.
///
/// NaN is a missing cell, and is left out of its row's evidence. A row with nothing in it gets -1.
Clustering cluster(const MatrixView& x, const Pairs& pairs = {}, const ClusterOptions& options = {},
                   const RunOptions& run = {});

/// The same for word counts, TF-IDF or baskets, which are clustered by their leading factors. The
/// result has `sparse_centers` in place of `centers`.
Clustering cluster(const SparseView& x, const Pairs& pairs = {}, const ClusterOptions& options = {},
                   const RunOptions& run = {});

/// The labels of a `cluster` result at a coarser or finer level, from the largest cluster down. The
/// levels nest, and k may be up to `linkage_matrix.rows + 1`.
std::vector<Label> cut(const Clustering& result, std::size_t k);

/// Pairs that say what the known labels do, a few for each labelled row. A negative label is
/// unknown.
Pairs pairs_from_labels(std::span<const Label> known_labels);

/// The `count` unanswered pairs most worth asking next, or as many as are left. Pass the table,
/// the answers so far and the options that `cluster` gets.
std::vector<Pair> suggest_pairs(const MatrixView& x, std::size_t count, const Pairs& answered = {},
                                const ClusterOptions& options = {}, const RunOptions& run = {});
std::vector<Pair> suggest_pairs(const SparseView& x, std::size_t count, const Pairs& answered = {},
                                const ClusterOptions& options = {}, const RunOptions& run = {});

}  // namespace kwise
