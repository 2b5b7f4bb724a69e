#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "subkmeans/loop.hpp"
#include "subkmeans/tally.hpp"
#include "table/sketch.hpp"

namespace kwise {

/// Lloyd's assignment step on a table in memory, with less work and the same labels.
///
/// Each row keeps Hamerly's bounds as one number, its slack: how far the anchors may still move
/// before its label can change. Only rows out of slack are compared again, and only rows that
/// change cluster touch the sums. Once most of many anchors are at rest, the rows of those are
/// compared with the moving ones alone.
class Assigner : public Rows {
 public:
  explicit Assigner(const Sketch& sketch);

  std::size_t assign(const Matrix& anchors, bool afresh, Partition& partition) override;
  std::vector<CostlyRow> costliest(const Matrix& anchors, std::size_t count) override;

  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }
  std::vector<Label> take_labels() { return std::move(labels_); }

 private:
  /// The new anchors, and what their moves mean for the rows' bounds.
  struct Step {
    Sketch::Centers anchors;
    /// How far each has moved, and how much slack its rows lose; one drop may stand for all.
    std::vector<float> moves;
    std::vector<float> drops;
    /// Those that have moved, if they are few.
    std::optional<Sketch::Centers> movers;
  };

  [[nodiscard]] Step plan(const Matrix& anchors) const;
  [[nodiscard]] Nearest bounds();
  std::size_t find_stale(Range rows, const Step& step, std::size_t* stale);
  std::size_t clear_of_movers(Selection stale, std::size_t* left, const float* old_slack,
                              const Step& step);
  Moves reassign(Range range, const Step& step);
  void assign_all(const Matrix& anchors);
  Moves reassign_all(const Matrix& anchors);
  bool weights_cancelled(const Partition& partition);

  const Sketch* sketch_;
  std::vector<Label> labels_;
  Buffer<float> slack_;
  /// An upper bound on each row's distance to its anchor. Empty unless comparing a row costs much.
  Buffer<float> reach_;
  Matrix last_anchors_;
  std::vector<double> peak_weights_;
};

}  // namespace kwise
