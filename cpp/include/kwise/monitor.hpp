// Whether the clusters can be trusted, and whether they still hold.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "kwise/cluster.hpp"

namespace kwise {

/// Each cluster's mean Jaccard overlap with its best match in refits on halves of the rows (Hennig,
/// 2007), or NaN if none had a row of it. A half has at most 10,000 rows, or 64 a cluster.
///
/// Pass the table that was clustered and, for a result of `cluster`, its options. The other methods
/// are refitted by k-means in their own features, with as many clusters.
std::vector<double> stability(const Clustering& result, const MatrixView& x,
                              const ClusterOptions& options = {}, std::size_t n_refits = 12,
                              const RunOptions& run = {});
std::vector<double> stability(const Clustering& result, const SparseView& x,
                              const ClusterOptions& options = {}, std::size_t n_refits = 12,
                              const RunOptions& run = {});

enum class Moved : std::uint8_t { mean, distribution, level, missing };

struct ColumnShift {
  std::size_t column = 0;
  /// In standard deviations for a mean, and Cohen's h for shares, which is on the same scale.
  double size = 0.0;
  /// What moved most: the mean; the share of cells that are at most `value`; that of the level with
  /// the code `value`; or that of missing cells and unknown levels.
  Moved what = Moved::mean;
  double value = 0.0;
  double before = 0.0;
  double after = 0.0;
};

/// A change counts if its size is at least 0.25, and beyond what chance gives in one batch of a
/// hundred, over all that is compared.
struct Drift {
  bool drifted = false;
  std::vector<double> old_shares;
  std::vector<double> new_shares;
  /// The clusters whose share has changed.
  std::vector<std::size_t> clusters;
  double old_outlier_share = 0.0;
  double outlier_share = 0.0;
  bool has_more_outliers = false;
  /// Those that have changed, most first.
  std::vector<ColumnShift> columns;
};

/// Compares new rows with the table that was clustered, as far as the result knows it.
Drift drift(const Clustering& result, const MatrixView& x, const RunOptions& run = {});
Drift drift(const Clustering& result, const SparseView& x, const RunOptions& run = {});

enum class Fate : std::uint8_t { carried_on, split, merged, came, went };

/// What became of some clusters in a refit.
struct Change {
  Fate fate = Fate::carried_on;
  /// The earlier clusters and the later ones, by their overlap, the largest first.
  std::vector<std::size_t> before;
  std::vector<std::size_t> after;
  /// The Jaccard overlap of the first of each.
  double overlap = 0.0;
};

/// `previous` and `labels` are two clusterings of the same rows; -1 marks a row that the earlier
/// one has no place for, such as an outlier. `sizes` are the earlier clusters' in their own table.
///
/// A cluster split if it makes up over half of several later ones. Several merged if over half of
/// each is in one. A cluster went if it has a fifth of its share left, or has scattered.
std::vector<Change> lineage(std::span<const Label> previous, std::span<const std::size_t> sizes,
                            std::span<const Label> labels, std::size_t k);

}  // namespace kwise
