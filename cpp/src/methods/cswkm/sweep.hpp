#pragma once

#include <cstddef>
#include <vector>

#include "kwise/cswkm.hpp"
#include "model/result.hpp"
#include "model/selection.hpp"

namespace kwise {

/// Above this many rows, CSWKM searches on a sample of this size.
constexpr std::size_t kSweepRows = 200'000;

/// How many steps the winner gets to converge fully.
constexpr std::size_t kStepsToFinish = 1000;

struct Sweep {
  SelectionReport selection;
  /// The winner, run to full convergence. On a sample, that saves steps on all rows.
  Fit fit;
};

/// CSWKM's search on a table and its clean pairs. The table is a sample of `all_rows` rows.
Sweep sweep_k(const Table& table, const Pairs& pairs, const CSWKMOptions& options,
              std::size_t all_rows, Random random);

}  // namespace kwise
