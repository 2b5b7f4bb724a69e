#pragma once

#include <cstddef>
#include <vector>

#include "subkmeans/loop.hpp"
#include "subkmeans/tally.hpp"
#include "table/sketch.hpp"

namespace kwise {

/// Lloyd's assignment step on a table in memory, with less work and the same labels.
///
/// Each row keeps Hamerly's bounds as one number, its slack: how far the anchors may still move
/// before its label can change. Only rows out of slack are compared again, and only rows that
/// change cluster touch the sums.
class Assigner : public Rows {
 public:
  explicit Assigner(const Sketch& sketch);

  std::size_t assign(const Matrix& anchors, bool afresh, Partition& partition) override;
  std::vector<CostlyRow> costliest(const Matrix& anchors, std::size_t count) override;

  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }
  std::vector<Label> take_labels() { return std::move(labels_); }

 private:
  [[nodiscard]] std::vector<float> slack_drops(const Matrix& anchors) const;
  Moves reassign(Range range, const Sketch::Centers& centers, const std::vector<float>& drops);
  Moves reassign_all(const Matrix& anchors);
  bool weights_cancelled(const Partition& partition);

  const Sketch* sketch_;
  std::vector<Label> labels_;
  Buffer<float> slack_;
  Matrix last_anchors_;
  std::vector<double> peak_weights_;
};

}  // namespace kwise
