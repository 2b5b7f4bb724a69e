#pragma once

#include <cstddef>

#include "kwise/kl_cluster.hpp"
#include "linalg/sparse.hpp"

namespace kwise {

/// A log's cells, with one entry each.
struct LogRows {
  Sparse cells;
  /// Whether the entries, as they were given, are counts or amounts and not ratings.
  bool counts = false;
  std::size_t n_duplicates = 0;
  /// What was made of the repeats, and whether that rule holds for any log of this kind.
  Duplicates duplicates = Duplicates::last;
  bool certain = true;

  /// A matrix that may not repeat a cell says nothing about a later log.
  [[nodiscard]] Duplicates rule_for_later() const {
    return certain && duplicates != Duplicates::refuse ? duplicates : Duplicates::automatic;
  }
};

/// Checks a log, sorts it into rows and resolves its repeats by `rule`. A profile that names a
/// reading of the values settles an automatic rule.
LogRows sparse_rows(const RatingLog& log, Duplicates rule, Profile profile, ThreadPool& pool);

}  // namespace kwise
