#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernels/padded.hpp"

namespace kwise {

/// Rows of discrete columns and of numbers, in which cells may be missing.
struct MixedRows {
  /// Discrete column j has the slots from starts[j] up to starts[j + 1], one per level. A missing
  /// cell has the slot `starts.back()`.
  std::vector<std::uint32_t> starts{0};
  /// n x discrete columns.
  std::vector<std::uint32_t> slots;
  /// n x numbers, as z-scores. A missing cell is NaN.
  Matrix numbers;
  /// The power of each column's likelihood: the discrete ones, and then the numbers.
  std::vector<double> weights;

  [[nodiscard]] std::size_t discrete() const { return starts.size() - 1; }
  [[nodiscard]] std::span<const std::uint32_t> slots_of(std::size_t row) const {
    return std::span(slots).subspan(row * discrete(), discrete());
  }
};

/// A latent class model (Lazarsfeld and Henry, 1968): within a class the columns are independent,
/// each categorical or Gaussian. A missing cell is left out. Each column's parameters are drawn
/// towards those of all rows, the more so the less the classes differ in it.
class LatentClasses {
 public:
  /// Fitted to the first rows, with their n x k responsibilities. The rows must outlive it.
  LatentClasses(const MixedRows& rows, const Matrix& responsibilities,
                std::span<const double> weights);
  LatentClasses(const MixedRows& rows, std::span<const Label> labels, std::size_t k);

  /// n x k: ln(weight x density) up to a constant.
  [[nodiscard]] Matrix log_densities(Range rows) const;
  /// The same for the rows of the fit, with each left out of its main class.
  [[nodiscard]] Matrix left_out(const Matrix& responsibilities,
                                std::span<const double> weights) const;
  /// The mean log density of a row in its own class, without the row or the class's weight.
  [[nodiscard]] double left_out_fit(std::span<const Label> labels) const;

 private:
  struct Gaussian {
    double mean;
    double variance;
  };

  LatentClasses(const MixedRows& rows, std::size_t k);
  void add(std::size_t row, std::size_t c, double weight);
  void fit_priors();
  [[nodiscard]] double log_weight(std::size_t c) const;
  /// With `less` of a row that has this value taken out.
  [[nodiscard]] double probability(std::size_t c, std::size_t j, std::size_t slot,
                                   double less) const;
  [[nodiscard]] Gaussian gaussian(std::size_t c, std::size_t j, double value, double less) const;
  [[nodiscard]] std::vector<double> own_log_densities(std::span<const Label> labels,
                                                      std::span<const double> less) const;

  const MixedRows* rows_;
  std::vector<double> masses_;
  /// k x (slots + 1); k x columns of observed cells; and k x numbers of sums and of squares.
  Matrix counts_;
  Matrix totals_;
  Matrix sums_;
  Matrix squares_;
  /// The priors: each slot's share, each number's mean and pooled variance, and the rows that each
  /// column's prior is worth.
  std::vector<double> shares_;
  std::vector<Gaussian> pooled_;
  std::vector<double> strengths_;
};

}  // namespace kwise
