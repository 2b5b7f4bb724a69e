#pragma once

#include <cmath>
#include <span>

#include "kwise/clustering.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// Sets a result's `ranges` and `baseline`, from its table or a random part of it.
void record_baseline(Clustering& result, const MatrixView& x, std::span<const Label> labels,
                     bool by_direction, ThreadPool& pool);

/// How many rows the share of outliers is taken from.
constexpr std::size_t kOutlierProbes = 500;

/// The difference between two shares, on a scale on which one row has a variance of 1.
inline double cohens_h(double share, double other) {
  return 2 *
         (std::asin(std::sqrt(std::min(share, 1.0))) - std::asin(std::sqrt(std::min(other, 1.0))));
}

}  // namespace kwise
