#pragma once

#include <cstddef>
#include <vector>

#include "kwise/matrix.hpp"
#include "kwise/run.hpp"
#include "kwise/scaling.hpp"

namespace kwise {

struct CouplingOptions {
  /// The highest power, from 1 to 100. Columns times degree may be at most 4,096.
  std::size_t degree = 2;
  /// Take powers of z-scores, so that the columns' units do not matter.
  bool standardize = false;
};

/// How the powers x1, x1^2, ..., x2, x2^2, ... of a table's d columns depend on each other.
struct Coupling {
  std::size_t degree = 0;
  /// D x D Pearson correlations, D = d * degree; 0 where they are not significant at 5%.
  Matrix matrix;

  /// Powers are taken of columns scaled into [-1, 1]; `units` undoes that scale.
  Scaling scaling;
  std::vector<double> units;
  /// The z-scored features are (scaled powers - means) * coefficients.
  std::vector<double> means;
  Matrix coefficients;
};

Coupling coupling(const MatrixView& x, const CouplingOptions& options = {},
                  const RunOptions& run = {});

/// The n x D coupled features (powers / p!) * matrix, z-scored as in training if `standardize`.
Matrix transform(const Coupling& coupling, const MatrixView& x, bool standardize = true,
                 const RunOptions& run = {});

/// Throws `InvalidInput` unless the parts fit together.
void validate(const Coupling& coupling);

}  // namespace kwise
