#pragma once

#include <vector>

#include "guided/search.hpp"
#include "kwise/columns.hpp"
#include "subkmeans/fit.hpp"

namespace kwise {

/// What the search leaves for the pass over all rows.
struct Guide {
  Classifier classifier;
  std::size_t k = 0;
  /// The labels of the paired rows, which honour the answers.
  FixedLabels paired;

  Account account;
  double error_rate = 0.0;
  std::size_t n_iter = 0;

  /// The labels of the table that the guide was found on.
  [[nodiscard]] std::vector<Label> label(const Table& table) const;
  /// Adds the classifier and the account of the search to a result made from those labels.
  void report(Clustering& result) &&;
};

/// The table holds every paired row, and may be a sample of `all_rows`.
Guide find_guide(const Table& table, const Pairs& pairs, const ClusterOptions& options,
                 std::size_t all_rows, Random random);

}  // namespace kwise
