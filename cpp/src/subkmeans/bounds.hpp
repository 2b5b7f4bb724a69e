#pragma once

#include <cstddef>
#include <vector>

#include "subkmeans/tally.hpp"
#include "table/sketch.hpp"

namespace kwise {

/// Each row's nearest anchor, kept up to date as the anchors move, with few comparisons.
///
/// A row keeps Hamerly's bounds as one number, its slack: how far the anchors may still move before
/// its label can change. Only rows out of slack are compared again. Once many anchors are at rest,
/// those rows meet the moving ones first, which settles most of them.
class Bounds {
 public:
  explicit Bounds(const Sketch& sketch);

  /// Labels all rows.
  void start(const Matrix& anchors);
  /// Follows the anchors to their new places, and returns the rows whose label has changed.
  Moves follow(const Matrix& anchors);

  [[nodiscard]] bool started() const { return anchors_.exact.rows() > 0; }
  [[nodiscard]] Block anchors() const { return anchors_.exact; }
  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }
  std::vector<Label> take_labels() { return std::move(labels_); }

 private:
  /// What a move of the anchors means for the rows' bounds.
  struct Step {
    /// How much slack each anchor's rows lose; one drop may stand for all.
    std::vector<float> drops;
    /// How far each anchor has moved. It is 0 only if the anchor is at rest.
    std::vector<float> moves;
    /// The anchors that have moved, unless they are too many to gain by.
    std::vector<std::size_t> movers;
    Sketch::Centers moved;
  };

  [[nodiscard]] Step plan(const Padded& before) const;
  void follow_rows(Range rows, const Step& step, Moves& moves);
  std::size_t meet_movers(Selection stale, const std::vector<float>& floors, const Step& step,
                          std::size_t* unsettled, Moves& moves);
  void meet_all(Selection stale, std::size_t size, Moves& moves);
  void relabel(std::size_t row, Label label, Moves& moves);
  [[nodiscard]] Nearest kept(std::size_t first);

  const Sketch* sketch_;
  Sketch::Centers anchors_;
  std::vector<Label> labels_;
  Buffer<float> slack_;
  /// An upper bound on each row's distance to its anchor. With the slack it makes a lower bound on
  /// the distance to all others. Empty unless comparing a row costs much.
  Buffer<float> reach_;
};

}  // namespace kwise
