#include "mixture/latent_classes.hpp"

#include <cmath>

#include "kernels/math.hpp"
#include "kernels/product.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// A class's variance is drawn towards the pooled one by this many rows, and has a floor, so that
/// a value that many rows share is no class.
constexpr double kVariancePrior = 20;
constexpr double kLeastVariance = 0.05;

/// The strength of a prior under which classes differ as much as they were seen to, by the method
/// of moments. `excess` is the share of the variance between them, beyond what chance gives.
double prior_strength(double excess) { return std::clamp(1 / std::max(excess, 1e-3), 1.0, 1e3); }

}  // namespace

LatentClasses::LatentClasses(const MixedRows& rows, std::size_t k)
    : rows_(&rows),
      masses_(k, 0.0),
      counts_(k, rows.starts.back() + 1),
      totals_(k, rows.weights.size()),
      sums_(k, rows.numbers.cols),
      squares_(k, rows.numbers.cols) {}

LatentClasses::LatentClasses(const MixedRows& rows, const Matrix& responsibilities,
                             std::span<const double> weights)
    : LatentClasses(rows, responsibilities.cols) {
  for (std::size_t i = 0; i < responsibilities.rows; ++i) {
    const std::size_t own = argmax(responsibilities.row(i));
    for (std::size_t c = 0; c < responsibilities.cols; ++c) {
      if (c == own || responsibilities(i, c) > 0.01) add(i, c, responsibilities(i, c) * weights[i]);
    }
  }
  fit_priors();
}

LatentClasses::LatentClasses(const MixedRows& rows, std::span<const Label> labels, std::size_t k)
    : LatentClasses(rows, k) {
  for (std::size_t i = 0; i < labels.size(); ++i) add(i, static_cast<std::size_t>(labels[i]), 1);
  fit_priors();
}

void LatentClasses::add(std::size_t row, std::size_t c, double weight) {
  masses_[c] += weight;
  for (const std::uint32_t slot : rows_->slots_of(row)) counts_(c, slot) += weight;
  for (std::size_t j = 0; j < sums_.cols; ++j) {
    const double value = rows_->numbers(row, j);
    if (std::isnan(value)) continue;
    totals_(c, rows_->discrete() + j) += weight;
    sums_(c, j) += weight * value;
    squares_(c, j) += weight * value * value;
  }
}

void LatentClasses::fit_priors() {
  const std::size_t k = masses_.size();
  shares_.assign(counts_.cols, 0.0);
  for (std::size_t c = 0; c < k; ++c) add_to(shares_, counts_.row(c));
  for (std::size_t j = 0; j < rows_->discrete(); ++j) {
    const Range slots{rows_->starts[j], rows_->starts[j + 1]};
    const auto shares = std::span(shares_).subspan(slots.begin, slots.size());
    const double total = sum_of(shares) + 1e-9;
    const auto levels = static_cast<double>(slots.size());
    for (double& share : shares) share = (share + 0.5) / (total + (levels / 2));
    double chi_squared = 0;
    for (std::size_t c = 0; c < k; ++c) {
      const double size = totals_(c, j) = sum_of(counts_.row(c).subspan(slots.begin, slots.size()));
      for (std::size_t s = slots.begin; s < slots.end && size > 0; ++s)
        chi_squared += std::pow(counts_(c, s) - (size * shares_[s]), 2) / (size * shares_[s]);
    }
    strengths_.push_back(prior_strength(
        ((chi_squared / std::max(levels - 1, 1.0)) - static_cast<double>(k - 1)) / total));
  }
  for (std::size_t j = 0; j < sums_.cols; ++j) {
    double total = 1e-9;
    double sum = 0;
    double squares = 0;
    double explained = 0;
    for (std::size_t c = 0; c < k; ++c) {
      const double size = totals_(c, rows_->discrete() + j);
      total += size;
      sum += sums_(c, j);
      squares += squares_(c, j);
      explained += sums_(c, j) * sums_(c, j) / (size + 1e-9);
    }
    const double within = (std::max(squares - explained, 0.0) + 1) /
                          std::max(total - static_cast<double>(k) + 1, 1.0);
    pooled_.push_back({sum / total, within});
    const double between =
        (explained - (sum * sum / total) - (static_cast<double>(k - 1) * within)) / total;
    strengths_.push_back(within / std::max(between, 1e-3));
  }
}

double LatentClasses::log_weight(std::size_t c) const { return std::log(masses_[c] + 1); }

double LatentClasses::probability(std::size_t c, std::size_t j, std::size_t slot,
                                  double less) const {
  return (std::max(counts_(c, slot) - less, 0.0) + (strengths_[j] * shares_[slot])) /
         (totals_(c, j) - less + strengths_[j]);
}

LatentClasses::Gaussian LatentClasses::gaussian(std::size_t c, std::size_t j, double value,
                                                double less) const {
  const double size = std::max(totals_(c, rows_->discrete() + j) - less, 0.0);
  const double sum = sums_(c, j) - (less * value);
  const double strength = strengths_[rows_->discrete() + j];
  const double mean = (sum + (strength * pooled_[j].mean)) / (size + strength);
  const double scatter =
      squares_(c, j) - (less * value * value) - (2 * mean * sum) + (size * mean * mean);
  return {mean,
          kLeastVariance + ((std::max(scatter, 0.0) + (kVariancePrior * pooled_[j].variance)) /
                            (size + kVariancePrior))};
}

Matrix LatentClasses::log_densities(Range rows) const {
  const std::size_t k = masses_.size();
  const std::size_t discrete = rows_->discrete();
  // A row per slot; the missing cell's; the weights'; and those of 1, x and x^2 for each number.
  const auto constant = static_cast<std::uint32_t>(counts_.cols);
  Padded coefficients(constant + 1 + (3 * sums_.cols), k);
  for (std::size_t j = 0; j < discrete; ++j) {
    for (std::size_t s = rows_->starts[j]; s < rows_->starts[j + 1]; ++s) {
      for (std::size_t c = 0; c < k; ++c) coefficients.row(s)[c] = probability(c, j, s, 0);
      kernels::log_all(coefficients.row(s));
    }
  }
  for (std::size_t c = 0; c < k; ++c) {
    coefficients.row(constant)[c] = log_weight(c);
    for (std::size_t j = 0; j < sums_.cols; ++j) {
      const auto [mean, variance] = gaussian(c, j, 0, 0);
      const std::size_t first = constant + 1 + (3 * j);
      coefficients.row(first)[c] = -(std::log(variance) + (mean * mean / variance)) / 2;
      coefficients.row(first + 1)[c] = mean / variance;
      coefficients.row(first + 2)[c] = -1 / (2 * variance);
    }
  }
  std::vector<std::uint32_t> ids(discrete + 1 + (3 * sums_.cols));
  std::iota(&ids[discrete], ids.data() + ids.size(), constant);
  std::vector<double> factors(ids.size(), 1.0);
  std::copy_n(rows_->weights.begin(), discrete, factors.begin());
  Matrix found(rows.size(), k);
  Padded sum(1, k);
  for (std::size_t i = rows.begin; i < rows.end; ++i) {
    std::ranges::copy(rows_->slots_of(i), ids.begin());
    for (std::size_t j = 0; j < sums_.cols; ++j) {
      const bool missing = std::isnan(rows_->numbers(i, j));
      const double value = missing ? 0.0 : rows_->numbers(i, j);
      double* powers = &factors[discrete + 1 + (3 * j)];
      powers[0] = missing ? 0.0 : rows_->weights[discrete + j];
      powers[1] = powers[0] * value;
      powers[2] = powers[1] * value;
    }
    kernels::combine_rows(coefficients, ids, factors.data(), sum.data());
    sum.copy_to(found, i - rows.begin);
  }
  return found;
}

std::vector<double> LatentClasses::own_log_densities(std::span<const Label> labels,
                                                     std::span<const double> less) const {
  const std::size_t discrete = rows_->discrete();
  std::vector<double> found(labels.size(), 0.0);
  std::vector<double> logs(labels.size());
  for (std::size_t j = 0; j < rows_->weights.size(); ++j) {
    const double weight = rows_->weights[j] * (j < discrete ? 1 : -0.5);
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const auto c = static_cast<std::size_t>(labels[i]);
      logs[i] = 1;
      if (j < discrete) {
        if (const std::size_t slot = rows_->slots_of(i)[j]; slot < rows_->starts.back())
          logs[i] = probability(c, j, slot, less[i]);
      } else if (const double value = rows_->numbers(i, j - discrete); !std::isnan(value)) {
        const auto [mean, variance] = gaussian(c, j - discrete, value, less[i]);
        logs[i] = variance;
        found[i] += weight * (value - mean) * (value - mean) / variance;
      }
    }
    kernels::log_all(logs);
    for (std::size_t i = 0; i < labels.size(); ++i) found[i] += weight * logs[i];
  }
  return found;
}

Matrix LatentClasses::left_out(const Matrix& responsibilities,
                               std::span<const double> weights) const {
  Matrix found = log_densities({0, responsibilities.rows});
  const std::vector<Label> own = top_labels(responsibilities);
  std::vector<double> less(own.size());
  for (std::size_t i = 0; i < own.size(); ++i)
    less[i] = responsibilities(i, static_cast<std::size_t>(own[i])) * weights[i];
  const std::vector<double> logs = own_log_densities(own, less);
  for (std::size_t i = 0; i < own.size(); ++i) {
    const auto c = static_cast<std::size_t>(own[i]);
    found(i, c) = logs[i] + log_weight(c);
  }
  return found;
}

double LatentClasses::left_out_fit(std::span<const Label> labels) const {
  return sum_of(own_log_densities(labels, std::vector(labels.size(), 1.0))) /
         static_cast<double>(labels.size());
}

}  // namespace kwise
