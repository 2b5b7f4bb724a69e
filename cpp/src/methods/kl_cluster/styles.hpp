#pragma once

#include "methods/kl_cluster/mixture.hpp"

namespace kwise {

/// A mixture of Dirichlet-multinomials on value histograms (Holmes et al., 2012), with one
/// concentration. Rows vary about their group's profile, so a busy row is no group of its own.
class StyleMixture : public RowMixture {
 public:
  StyleMixture(const Sparse& histograms, std::vector<std::size_t> rows, ThreadPool& pool);

  [[nodiscard]] const std::vector<std::size_t>& rows() const override { return rows_; }
  [[nodiscard]] GroupFit fit(Matrix responsibilities, bool rough) const override;
  [[nodiscard]] KLModel model_of(const Matrix& responsibilities) const override;
  [[nodiscard]] double entropy_price() const override { return 0.2; }

 private:
  /// For each column of the counts, and each group: the weight of the rows that are in it.
  [[nodiscard]] Matrix column_weights(const Matrix& responsibilities) const;
  void improve_profiles(KLModel& model, const Matrix& weights) const;
  void improve_concentration(KLModel& model, const Matrix& weights, double step) const;
  /// The part of all rows' log likelihood that is the same in every group.
  [[nodiscard]] double shared_part(double concentration) const;

  std::vector<std::size_t> rows_;
  CountTable counts_;
  Sparse by_column_;
  /// How many rows have more than 0, 1, 2, ... values.
  std::vector<double> longer_;
  /// All rows' shares of the bins.
  std::vector<double> overall_;
  ThreadPool* pool_;
};

}  // namespace kwise
