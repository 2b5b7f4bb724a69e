#pragma once

// One rule for the hypotheses of all proposers.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "methods/cluster/hypothesis.hpp"
#include "methods/cluster/space.hpp"

namespace kwise {

/// The log odds that the density dips at a boundary: positive if it does. `credit` is added to
/// what the flux says.
double dip_evidence(const Boundary& boundary, const FeatureSpace& space, double credit = 0.0);

/// Weighs a hypothesis by the dips at its boundaries, by how compact its diffused clusters are, and
/// by how well it predicts the answers.
void score(Hypothesis& hypothesis, const FeatureSpace& space, const Sample& sample);

/// Renews the part that comes from the answers.
void reweigh(Hypothesis& hypothesis, const Sample& sample);

/// Sets the log weights of scored hypotheses.
void set_weights(Hypotheses& hypotheses, const FeatureSpace& space, const Sample& sample);

/// From 0 to 1: how surely every cluster is set off by a dip.
double separation(const Hypothesis& hypothesis, const FeatureSpace& space);

/// At most 1, and no less than the separation: a few answers cannot blur clusters that dips set
/// apart.
inline double bounded_inverse_temperature(double fitted, const Hypothesis& hypothesis,
                                          const FeatureSpace& space) {
  return std::clamp(fitted, separation(hypothesis, space), 1.0);
}

/// The positions of at most `count` hypotheses, the heaviest first.
std::vector<std::size_t> heaviest(const Hypotheses& hypotheses, std::size_t count);

}  // namespace kwise
