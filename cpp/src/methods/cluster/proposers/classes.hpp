#pragma once

#include "methods/cluster/hypothesis.hpp"
#include "methods/cluster/sample.hpp"
#include "mixture/latent_classes.hpp"

namespace kwise {

/// Latent classes in which the answers take part, from some labels of the core.
Hypothesis fit_latent_classes(const Sample& sample, const MixedRows& rows, const Labeling& start);

}  // namespace kwise
