#pragma once

#include <span>
#include <vector>

#include "kwise/kl_cluster.hpp"
#include "methods/kl_cluster/log.hpp"

namespace kwise {

Binning choose_binning(const LogRows& log, const KLClusterOptions& options, ThreadPool& pool);

double row_mean(const Sparse& ratings, std::size_t row);

/// What a value adds to its bin. Counts are damped, so that one huge count does not fill a profile.
double weight_of(double value, const Binning& binning);

/// Turns each row's cells into its sparse histogram over the bins, in place.
Sparse to_histograms(Sparse ratings, const Binning& binning, ThreadPool& pool);

/// Rescales the weights so that they vary from row to row as counts would, by Pearson's measure.
/// The evidence for a split then does not depend on their units or on their damping.
/// Returns what they were divided by.
double match_dispersion(Sparse& histograms);

}  // namespace kwise
