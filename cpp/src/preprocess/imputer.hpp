#pragma once

#include <vector>

#include "preprocess/transform.hpp"

namespace kwise {

/// A mixture of factor analysers (Ghahramani and Hinton, 1996) whose components share one
/// covariance: loadings x loadings' + diag(variances).
struct FactorMixture {
  /// C x d.
  Matrix means;
  std::vector<double> log_weights;
  /// A row gets one completion for each label that it may have.
  std::vector<Label> labels;
  /// d x q.
  Matrix loadings;
  /// 0 marks a column that is no evidence.
  std::vector<double> variances;
};

/// What is uncertain about some rows that were completed.
struct Alternatives {
  /// The rows with no evidence at all.
  std::vector<std::size_t> empty;
  /// All likely completions of the rows that have several, with their row and probability.
  Matrix completions;
  std::vector<std::size_t> rows;
  std::vector<double> probabilities;
};

/// Fills missing cells from their distribution given the row's other cells. `apply` gives their
/// mean under the likeliest label, which lies in a group and not between groups. `draw` samples
/// them, so that filled rows pile up nowhere.
class Imputer : public Transform {
 public:
  explicit Imputer(FactorMixture mixture);
  explicit Imputer(const Reader& field);

  [[nodiscard]] std::size_t inputs() const override { return mixture_.means.cols; }
  [[nodiscard]] std::size_t outputs() const override { return inputs(); }
  [[nodiscard]] const Imputer* as_imputer() const override { return this; }
  [[nodiscard]] const FactorMixture& mixture() const { return mixture_; }
  [[nodiscard]] Padded apply(Padded rows, ThreadPool& pool) const override;
  [[nodiscard]] Padded draw(Padded rows, std::span<const std::size_t> keys,
                            ThreadPool& pool) const override;
  void write(const Writer& field) const override;

  /// `apply`, in place.
  Alternatives complete(Padded& rows) const;
  /// `draw` of all rows, in place and in parallel. Returns the components that they were drawn
  /// from.
  std::vector<Label> draw_all(Matrix& rows, std::uint64_t seed, ThreadPool& pool) const;

 private:
  class Conditional;

  /// Fills the columns that are no evidence, and returns the rows that still lack a cell.
  std::vector<std::size_t> incomplete_rows(Padded& rows) const;
  /// Calls visit(row, its distribution) for each of the chosen rows.
  template <class Visit>
  void for_conditionals(const Padded& rows, const std::vector<std::size_t>& chosen,
                        const Visit& visit) const;

  FactorMixture mixture_;
  /// 2d x C: with a row's observed values and its mask, it gives the log density under each
  /// component as if there were no factors.
  Padded coefficients_;
  /// The loadings times the precisions; the means times those; and I + loadings' x those.
  Matrix weighted_loadings_;
  Matrix projected_means_;
  Matrix factor_precision_;
};

}  // namespace kwise
