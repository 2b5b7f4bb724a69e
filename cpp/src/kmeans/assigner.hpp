#pragma once

#include <cstddef>
#include <vector>

#include "kmeans/hamerly.hpp"
#include "kmeans/lloyd.hpp"

namespace kwise {

/// Lloyd's assignment step on a table in memory. Only rows that change cluster touch the sums.
class Assigner : public Rows {
 public:
  explicit Assigner(const QuantizedRows& quantized)
      : table_(&quantized.table()), bounds_(quantized) {}

  std::size_t assign(const Matrix& centroids, bool afresh, Partition& partition) override;
  std::vector<CostlyRow> costliest(const Matrix& centroids, std::size_t count) override;

  [[nodiscard]] const std::vector<Label>& labels() const { return bounds_.labels(); }
  std::vector<Label> take_labels() { return bounds_.take_labels(); }

 private:
  bool weights_cancelled(const Partition& partition);

  const Table* table_;
  Bounds bounds_;
  std::vector<double> peak_weights_;
};

}  // namespace kwise
