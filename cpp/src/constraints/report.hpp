#pragma once

#include "data/labels.hpp"
#include "kwise/clustering.hpp"

namespace kwise {

/// Fills in what a result says about the clean pairs: those that its labels break, and the chains
/// that contradict themselves.
void report_pairs(Clustering& result, Pairs pairs);

/// The same for a result without labels. `known` holds those of the paired rows, at least.
void report_pairs(Clustering& result, Pairs pairs, const FixedLabels& known);

}  // namespace kwise
