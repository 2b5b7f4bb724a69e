#pragma once

#include <cstddef>
#include <vector>

#include "methods/kl_cluster/histograms.hpp"

namespace kwise {

/// The profile under which each row is likeliest, the first on a tie; -1 for an empty row.
std::vector<Label> likeliest(const Sparse& histograms, const Matrix& profiles, ThreadPool& pool);

/// The clusters' smoothed histograms.
Matrix profiles_of(const Sparse& histograms, std::span<const Label> labels, std::size_t k,
                   ThreadPool& pool);

/// Alternates between value profiles and their likeliest rows until they agree.
Matrix refine_values(const Sparse& histograms, std::vector<Label> labels, std::size_t k,
                     ThreadPool& pool);

/// Alternates between item profiles and soft memberships, each judged without the row's own counts.
/// A sparse row shares few bins with any other, so its own counts would hold it wherever it is.
Matrix refine_items(const Sparse& histograms, std::vector<Label> labels, std::size_t k,
                    Profile profile, ThreadPool& pool);

/// Orders the profiles by how many rows prefer them, drops those that none does, and returns the
/// labels.
std::vector<Label> settle(const Sparse& histograms, Matrix& profiles, ThreadPool& pool);

}  // namespace kwise
