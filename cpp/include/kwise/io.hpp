#pragma once

// Saved results. Python reads and writes the same files; docs/format.md describes them.

#include <filesystem>

#include "kwise/clustering.hpp"
#include "kwise/coupling.hpp"
#include "kwise/kl_cluster.hpp"

namespace kwise {

/// Replaces an old file whole or not at all. Throws `std::filesystem::filesystem_error` if the file
/// cannot be written. To save a model without the rows' labels, clear those and the pairs first.
void save(const Clustering& result, const std::filesystem::path& path);
void save(const KLClustering& result, const std::filesystem::path& path);
void save(const Coupling& coupling, const std::filesystem::path& path);

/// Each throws `InvalidInput` if the file is damaged, foreign, of another kind or from a newer
/// kwise. A model that Python fitted on a frame takes the columns in that frame's order.
Clustering load_clustering(const std::filesystem::path& path);
KLClustering load_kl_clustering(const std::filesystem::path& path);
Coupling load_coupling(const std::filesystem::path& path);

}  // namespace kwise
