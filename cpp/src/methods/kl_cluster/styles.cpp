#include "methods/kl_cluster/styles.hpp"

#include <cmath>
#include <limits>
#include <numeric>

#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// With less, one group's rows could lie at both ends of the scale.
constexpr double kLeastConcentration = 5;
constexpr double kMostConcentration = 1e5;

}  // namespace

StyleMixture::StyleMixture(const Sparse& histograms, std::vector<std::size_t> rows,
                           ThreadPool& pool)
    : rows_(std::move(rows)),
      counts_(take_rows(histograms, rows_)),
      by_column_(transposed(counts_.cells, pool)),
      overall_(histograms.cols, 0.5),
      pool_(&pool) {
  std::vector<std::size_t> totals(rows_.size(), 0);
  for (std::size_t bin = 0; bin < overall_.size(); ++bin) {
    for (std::size_t at = counts_.starts[bin]; at < counts_.starts[bin + 1]; ++at) {
      const std::size_t count = at - counts_.starts[bin] + 1;
      overall_[bin] += static_cast<double>(count * by_column_.row(at).size());
      for (std::size_t e = by_column_.starts[at]; e < by_column_.starts[at + 1]; ++e)
        totals[by_column_.columns[e]] += count;
    }
  }
  const double all = sum_of(overall_);
  for (double& share : overall_) share /= all;
  longer_.resize(std::ranges::max(totals));
  for (const std::size_t total : totals) ++longer_[total - 1];
  std::partial_sum(longer_.rbegin(), longer_.rend(), longer_.rbegin());
}

Matrix StyleMixture::column_weights(const Matrix& responsibilities) const {
  return product(by_column_, responsibilities, *pool_);
}

double StyleMixture::shared_part(double concentration) const {
  double total = 0;
  for (std::size_t i = 0; i < longer_.size(); ++i)
    total -= longer_[i] * std::log1p(static_cast<double>(i) / concentration);
  return total;
}

// Minka's (2000) fixed point, in which a bin's later values count less than its first.
void StyleMixture::improve_profiles(KLModel& model, const Matrix& weights) const {
  for (std::size_t c = 0; c < weights.cols; ++c) {
    const std::span<double> profile = model.profiles.row(c);
    for (std::size_t bin = 0; bin < profile.size(); ++bin) {
      const double pseudo_count = model.concentration * profile[bin];
      double rows = 0;
      profile[bin] = overall_[bin];
      for (std::size_t at = counts_.starts[bin + 1]; at-- > counts_.starts[bin];) {
        rows += weights(at, c);
        profile[bin] +=
            rows * pseudo_count / (pseudo_count + static_cast<double>(at - counts_.starts[bin]));
      }
    }
    const double total = sum_of(profile);
    for (double& share : profile) share /= total;
  }
}

void StyleMixture::improve_concentration(KLModel& model, const Matrix& weights, double step) const {
  const auto fit_at = [&](double concentration) {
    const Matrix logs = counts_.log_rising_factorials(model.profiles, concentration).matrix();
    return std::inner_product(logs.values.begin(), logs.values.end(), weights.values.begin(),
                              shared_part(concentration));
  };
  const double now = fit_at(model.concentration);
  for (const double factor : {step, 1 / step}) {
    const double other =
        std::clamp(model.concentration * factor, kLeastConcentration, kMostConcentration);
    if (fit_at(other) <= now) continue;
    model.concentration = other;
    return;
  }
}

KLModel StyleMixture::model_of(const Matrix& responsibilities) const {
  KLModel model{.profiles = Matrix(responsibilities.cols, overall_.size(), 1.0),
                .log_weights = std::vector(responsibilities.cols, 0.0),
                .concentration = kMostConcentration};
  improve_profiles(model, column_weights(responsibilities));
  return model;
}

GroupFit StyleMixture::fit(Matrix responsibilities, bool rough) const {
  const std::size_t k = responsibilities.cols;
  const auto n = static_cast<double>(rows_.size());
  GroupFit found{model_of(responsibilities), std::move(responsibilities)};
  KLModel& model = found.model;
  model.concentration = 50;
  std::vector<double> fits(rows_.size());
  double before = -std::numeric_limits<double>::infinity();
  for (std::size_t step = 0; step < (rough ? 60 : 200); ++step) {
    pool_->checkpoint();
    const Matrix weights = column_weights(found.responsibilities);
    improve_profiles(model, weights);
    if (step < 8 || step % 2 == 0)
      improve_concentration(model, weights, step < 4 ? 3 : step % 4 == 0 ? 2 : 1.25);
    model.log_weights = column_means(found.responsibilities);
    for (double& weight : model.log_weights)
      weight = std::log(((weight * n) + 1) / (n + static_cast<double>(k)));
    const Padded logs = counts_.log_rising_factorials(model.profiles, model.concentration);
    pool_->for_each(counts_.cells.chunks(4 * k), [&](Range range) {
      Padded scores(1, k);
      for (std::size_t i = range.begin; i < range.end; ++i) {
        multiply_row(counts_.cells, i, logs, scores.data());
        add_to(scores.row(0), model.log_weights);
        fits[i] = softmax(scores.row(0));
        scores.copy_to(found.responsibilities, i);
      }
    });
    found.score = (sum_of(fits) + shared_part(model.concentration)) / n;
    if (step % 4 != 0) continue;
    if (step > 4 && found.score - before < (rough ? 1e-3 : 2e-4)) break;
    before = found.score;
  }
  // Schwarz's criterion.
  found.score -= static_cast<double>(k * overall_.size()) * std::log(n) / (2 * n);
  return found;
}

}  // namespace kwise
