#pragma once

#include <cstddef>
#include <vector>

#include "data/quantized_rows.hpp"
#include "kmeans/statistics.hpp"

namespace kwise {

/// Each row's nearest centroid, kept up to date as the centroids move, with few comparisons.
///
/// Hamerly (2010). A row keeps the gap between its two bounds as one number, its slack: how far the
/// centroids may still move before its label can change. Only rows out of slack are compared again.
/// A centroid that did not move cannot have come closer, so such a row is compared with the moved
/// centroids first.
class Bounds {
 public:
  explicit Bounds(const QuantizedRows& quantized);

  /// Labels all rows.
  void start(const Matrix& centroids);
  /// Follows the centroids to their new places, and returns the rows whose label has changed.
  Moves follow(const Matrix& centroids);

  [[nodiscard]] bool started() const { return centroids_.exact.rows() > 0; }
  [[nodiscard]] Block centroids() const { return centroids_.exact; }
  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }
  std::vector<Label> take_labels() { return std::move(labels_); }

 private:
  /// What a move of the centroids means for the rows' bounds.
  struct Step {
    /// How much slack each centroid's rows lose; one drop may stand for all.
    std::vector<float> drops;
    /// How far each centroid has moved. It is 0 only if the centroid is at rest.
    std::vector<float> moves;
    /// The centroids that have moved, unless they are too many to gain by.
    std::vector<std::size_t> movers;
    QuantizedRows::Centers moved;
  };

  [[nodiscard]] Step plan(const Padded& before) const;
  void follow_rows(Range rows, const Step& step, Moves& moves);
  std::size_t meet_movers(Selection stale, const std::vector<float>& floors, const Step& step,
                          std::size_t* unsettled, Moves& moves);
  void meet_all(Selection stale, std::size_t size, Moves& moves);
  void relabel(std::size_t row, Label label, Moves& moves);
  [[nodiscard]] Nearest kept(std::size_t first);

  const QuantizedRows* quantized_;
  QuantizedRows::Centers centroids_;
  std::vector<Label> labels_;
  Buffer<float> slack_;
  /// An upper bound on each row's distance to its centroid. With the slack it makes a lower bound
  /// on the distance to all others. Empty unless comparing a row costs much.
  Buffer<float> upper_;
};

}  // namespace kwise
