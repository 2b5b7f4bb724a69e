#pragma once

#include <string>

namespace kwise {

/// For each method on a large input whose name contains `filter`: how much of a run on one thread
/// is outside the parallel loops, what that projects for more cores, and how long a stop may wait.
void project_cores(const std::string& filter);

}  // namespace kwise
