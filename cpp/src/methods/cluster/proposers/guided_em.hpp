#pragma once

#include <functional>
#include <span>

#include "methods/cluster/hypothesis.hpp"
#include "methods/cluster/sample.hpp"

namespace kwise {

/// A mixture of any family. Both matrices hold ln(weight x density), with a column per component.
struct Components {
  /// For the core, with each point left out of the fit.
  Matrix left_out;
  std::function<Matrix(Range points)> log_densities;
};

/// Fits components to the core, given its responsibilities and weights.
using MStep = std::function<Components(const Matrix&, std::span<const double>)>;

/// Expectation-maximisation on the core, in which the answers take part in each E step by belief
/// propagation, and each point is scored with itself left out of the fit.
Hypothesis guided_em(const Sample& sample, const Labeling& start, const MStep& m_step,
                     std::size_t columns, std::size_t max_steps);

}  // namespace kwise
