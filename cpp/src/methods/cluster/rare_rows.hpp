// To find small groups that a sample misses: fit centroids to some rows, take the table's rows that
// are farthest from them, and keep those that are a group in a place of its own. Only numbers
// count.
#pragma once

#include <vector>

#include "kmeans/costliest.hpp"
#include "methods/cluster/plan.hpp"

namespace kwise {

/// What a pass over a table, or over one block of it, looks for.
struct FarRowSearch {
  Scaling scaling;
  /// What stands for a missing cell in each column. Empty if no cell is missing.
  std::vector<double> fills;
  Matrix centroids;
  std::size_t count = 0;
};

std::vector<CostlyRow> farthest_rows(const MatrixView& x, const FarRowSearch& search,
                                     ThreadPool& pool);

class RareRows {
 public:
  RareRows(const MatrixView& x, const std::vector<std::size_t>& drawn, const Plan& plan,
           ThreadPool& pool);

  /// The positions of those of the farthest rows that are in small groups.
  [[nodiscard]] std::vector<std::size_t> among(const std::vector<CostlyRow>& far) const;

  FarRowSearch search;

 private:
  Matrix probes_;
  ThreadPool* pool_;
};

}  // namespace kwise
