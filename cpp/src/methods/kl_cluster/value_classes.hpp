#pragma once

#include <vector>

#include "kwise/kl_cluster.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// The B + 1 edges of the classes that the options ask for, on the stored values.
std::vector<double> value_edges(const std::vector<double>& values, const KLClusterOptions& options,
                                ThreadPool& pool);

}  // namespace kwise
