#pragma once

#include <memory>

#include "kwise/cluster.hpp"
#include "preprocess/sparse_factors.hpp"

namespace kwise {

/// A sparse table as the dense rows and the options that are clustered in its place.
class Factored {
 public:
  /// `x` must outlive it.
  Factored(const SparseView& x, const ClusterOptions& given, const RunOptions& run);

  /// A result for `rows`, as one for the sparse table.
  [[nodiscard]] Clustering in_columns(Clustering result) const;

  Matrix rows;
  ClusterOptions options;

 private:
  SparseView x_;
  std::vector<Column> columns_;
  std::shared_ptr<const SparseFactors> factors_;
};

}  // namespace kwise
