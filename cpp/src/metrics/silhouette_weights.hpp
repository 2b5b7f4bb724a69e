#pragma once

#include <cstddef>
#include <vector>

#include "data/labels.hpp"
#include "kwise/pairs.hpp"
#include "metrics/silhouette_distances.hpp"

namespace kwise {

/// The distance between the rows of each pair, in the order of `for_each_pair`.
std::vector<double> pair_distances(const Table& table, const Pairs& pairs);

/// How well one labeling keeps the pairs: per row, per cluster and overall.
class PairWeights {
 public:
  PairWeights(const Labeling& labeling, const Pairs& pairs, const std::vector<double>& distances);

  /// The row's separation, worsened by its broken pairs.
  [[nodiscard]] Separation penalized(std::size_t row, Separation plain) const;
  /// The kept share of the row's pairs, or else of its cluster's, times that of all pairs.
  [[nodiscard]] double weight(std::size_t row) const;

 private:
  struct Mean {
    double sum = 0.0;
    double count = 0.0;
    void add(double value) {
      sum += value;
      ++count;
    }
    [[nodiscard]] double value_or(double none) const { return count > 0 ? sum / count : none; }
  };
  struct RowRecord {
    Mean kept;
    Mean broken_must_distance;
    Mean broken_cannot_distance;
  };

  const Labeling* labeling_;
  std::vector<RowRecord> rows_;
  std::vector<Mean> clusters_;
  Mean overall_;
};

}  // namespace kwise
