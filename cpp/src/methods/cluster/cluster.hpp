#pragma once

#include "methods/cluster/search.hpp"

namespace kwise {

/// The result of a search on a table in memory. Its clusters keep the `earlier` numbers of some
/// rows, if there are any.
Clustering clustering_of(const Search& search, const ColumnSummary& columns, Pairs pairs,
                         const FixedLabels& earlier, Random random);

}  // namespace kwise
