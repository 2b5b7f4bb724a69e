#pragma once

#include "methods/cluster/fit.hpp"

namespace kwise {

/// A fit, with what its predictor makes of each row of a table in memory.
struct LabeledTable {
  ClusterFit fit;
  std::vector<Label> labels;
  /// Each row's nearest cell among those of its cluster.
  std::vector<Label> leaves;

  LabeledTable(const Search& search, const Pairs& pairs, Random random);
};

/// The public result. Its clusters keep the `earlier` numbers of some rows, if there are any.
Clustering clustering_of(LabeledTable found, const Search& search, const ColumnSummary& columns,
                         Pairs pairs, const FixedLabels& earlier);

}  // namespace kwise
