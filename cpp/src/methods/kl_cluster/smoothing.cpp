#include "methods/kl_cluster/smoothing.hpp"

#include "runtime/order.hpp"

namespace kwise {

Smoothing::Smoothing(const Matrix& pooled) : counts(pooled.cols, 0.5) {
  for (std::size_t g = 0; g < pooled.rows; ++g) add_to(counts, pooled.row(g));
  const double factor = static_cast<double>(counts.size()) / sum_of(counts);
  for (double& count : counts) count *= factor;
}

void Smoothing::smooth(std::span<double> histogram) const {
  const double size = sum_of(histogram) + static_cast<double>(counts.size());
  for (std::size_t bin = 0; bin < histogram.size(); ++bin)
    histogram[bin] = (histogram[bin] + counts[bin]) / size;
}

Matrix Smoothing::smoothed(Matrix histograms) const {
  for (std::size_t g = 0; g < histograms.rows; ++g) smooth(histograms.row(g));
  return histograms;
}

}  // namespace kwise
