#pragma once

// Dense coordinates for sparse rows, in which k-means can gather similar ones.

#include <cstddef>
#include <span>
#include <vector>

#include "methods/kl_cluster/log.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// The square roots of some rows' smoothed histograms: near rows have a small divergence there.
Matrix value_coordinates(const Sparse& histograms, std::span<const std::size_t> rows);

/// The leading singular vectors of which items each row has and, for ratings, of how far above or
/// below its mean it rates them. Sparse rows overlap too little to be compared directly; these
/// vectors pool the overlaps of many.
class ItemFactors {
 public:
  struct View {
    bool opinions = false;
    Padded loadings;
    /// The coordinates' regression on functions of a row's number of items.
    Matrix trends;
  };

  /// The cells are ratings, or else the histograms of counts. No row of the sample is empty.
  ItemFactors(const Sparse& sample, const Binning& binning, std::size_t rank, Random random,
              ThreadPool& pool);

  /// Of length 1.
  [[nodiscard]] Matrix coordinates(const Sparse& cells, ThreadPool& pool) const;

 private:
  Binning binning_;
  std::vector<View> views_;
};

}  // namespace kwise
