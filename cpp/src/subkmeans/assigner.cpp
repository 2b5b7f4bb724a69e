#include "subkmeans/assigner.hpp"

#include <algorithm>

namespace kwise {

/// Whether so much weight has left a cluster that its running sums have lost their digits.
bool Assigner::weights_cancelled(const Partition& partition) {
  bool cancelled = false;
  for (std::size_t c = 0; c < peak_weights_.size(); ++c) {
    const double weight = partition.centroids.weights[c];
    peak_weights_[c] = std::max(peak_weights_[c], weight);
    cancelled = cancelled || weight < 1e-4 * peak_weights_[c];
  }
  return cancelled;
}

std::size_t Assigner::assign(const Matrix& anchors, bool afresh, Partition& partition) {
  std::size_t changed = table_->rows();
  if (bounds_.started()) {
    const Moves moves = bounds_.follow(anchors);
    changed = moves.rows.size();
    afresh = afresh || changed * table_->scattered_row_cost() > table_->rows() * table_->row_cost();
    if (!afresh && changed > 0) {
      partition.absorb(tally_moves(*table_, moves, Padded(partition.centroids.centers)));
      afresh = weights_cancelled(partition);
    }
  } else {
    bounds_.start(anchors);
  }
  if (afresh) {
    partition = Partition(anchors);
    partition.absorb(tally_rows(*table_, labels().data(), bounds_.anchors()));
    peak_weights_ = partition.centroids.weights;
  }
  return changed;
}

std::vector<CostlyRow> Assigner::costliest(const Matrix& anchors, std::size_t count) {
  return costliest_rows(*table_, labels(), anchors, count);
}

}  // namespace kwise
