#pragma once

#include "methods/cluster/search.hpp"
#include "model/parts.hpp"

namespace kwise {

/// Temperature scaling (Guo et al., 2017), so that the classifier's mean confidence is the share of
/// new rows that can be expected in their true cluster. That share comes from how well left-out
/// memberships predict the answers and, while those are few, from the hypotheses' consensus.
Calibration calibrate(const Search& search, const Classifier& classifier);

}  // namespace kwise
