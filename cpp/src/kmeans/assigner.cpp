#include "kmeans/assigner.hpp"

#include <algorithm>

namespace kwise {

/// Whether so much weight has left a cluster that its running sums have lost their digits.
bool Assigner::weights_cancelled(const Partition& partition) {
  bool cancelled = false;
  for (std::size_t c = 0; c < peak_weights_.size(); ++c) {
    const double weight = partition.means.weights[c];
    peak_weights_[c] = std::max(peak_weights_[c], weight);
    cancelled = cancelled || weight < 1e-4 * peak_weights_[c];
  }
  return cancelled;
}

std::size_t Assigner::assign(const Matrix& centroids, bool afresh, Partition& partition) {
  std::size_t changed = table_->rows();
  if (bounds_.started()) {
    const Moves moves = bounds_.follow(centroids);
    changed = moves.rows.size();
    afresh = afresh || changed * table_->scattered_row_cost() > table_->rows() * table_->row_cost();
    if (!afresh && changed > 0) {
      partition.absorb(sum_moves(*table_, moves, Padded(partition.means.centers)));
      afresh = weights_cancelled(partition);
    }
  } else {
    bounds_.start(centroids);
  }
  if (afresh) {
    partition = Partition(centroids);
    partition.absorb(sum_rows(*table_, labels().data(), bounds_.centroids()));
    peak_weights_ = partition.means.weights;
  }
  return changed;
}

std::vector<CostlyRow> Assigner::costliest(const Matrix& centroids, std::size_t count) {
  return costliest_rows(*table_, labels(), centroids, count);
}

}  // namespace kwise
