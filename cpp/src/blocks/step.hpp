#pragma once

#include <vector>

#include "kwise/blocks.hpp"
#include "subkmeans/costliest.hpp"

namespace kwise {

/// Reads `StepSums::costliest`.
std::vector<CostlyRow> unpack_costliest(const Matrix& packed);

}  // namespace kwise
