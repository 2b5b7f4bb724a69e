#pragma once

#include <cstddef>

#include "kwise/subkmeans.hpp"
#include "model/result.hpp"

namespace kwise {

/// Checks the options against the table, and returns the loop's rule.
LoopRule checked_rule(const SubKMeansOptions& options, std::size_t k, const ColumnSummary& columns,
                      const Scaling& scaling);

/// The cheapest fit from the starts that the options ask for.
Fit best_fit(const Table& table, std::size_t k, const SubKMeansOptions& options,
             const LoopRule& rule, Random random);

/// The public result of a fit made under these options.
Clustering to_clustering(Fit fit, const SubKMeansOptions& options, const Scaling& scaling,
                         const ColumnSummary& columns, ThreadPool& pool);

}  // namespace kwise
