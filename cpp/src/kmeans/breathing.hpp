#pragma once

#include "kmeans/fit.hpp"
#include "runtime/random.hpp"

namespace kwise {

/// Breathing k-means (Fritzke, 2020). A breath adds centroids beside those with the highest cost,
/// runs Lloyd's loop, removes as many that are least missed, and runs it again. Breaths get
/// shallower as they stop helping. The result costs no more than `fit`.
Fit breathe(const QuantizedRows& quantized, Fit fit, const LoopRule& rule, Random random);

}  // namespace kwise
