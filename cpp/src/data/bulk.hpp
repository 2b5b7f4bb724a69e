#pragma once

#include "data/table.hpp"
#include "kernels/padded.hpp"

namespace kwise {

/// Where most rows lie, whatever a few far ones do. It guides low-precision arithmetic, and so
/// affects speed and the draw of seeds, but never a nearest centre.
struct Bulk {
  Padded origin;
  /// A typical row's distance from the origin; always positive.
  double radius = 1.0;
};

Bulk find_bulk(Block rows);

/// Estimated from a few evenly spaced rows. Throws if far values leave the rest no precision.
Bulk find_bulk(const Table& table);

}  // namespace kwise
