#pragma once

#include <cstddef>

#include "methods/cluster/sample.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// About `size` random rows, the paired rows, and any small, far groups that those miss.
///
/// Neither the order of the rows, nor copies of them, nor a lone far row changes the points. Rows
/// with a cell that was filled with the mean are left out. It keeps `fewest` distinct rows if it
/// drew them. No pair may name an empty row.
Sample draw_sample(const Table& table, const Plan& plan, const Pairs& pairs, std::size_t size,
                   std::size_t fewest, Random random);

}  // namespace kwise
