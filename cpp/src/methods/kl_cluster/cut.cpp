#include "methods/kl_cluster/cut.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "methods/kl_cluster/item_prior.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// The log likelihood of counts under their own frequencies.
double own_likelihood(std::span<const double> counts) {
  const double total = sum_of(counts);
  double sum = 0;
  for (const double count : counts) sum += count > 0 ? count * std::log(count / total) : 0.0;
  return sum;
}

/// Scores a partition of value histograms by BIC. Real users differ by more than sampling noise,
/// and the likelihood is tempered by the spread that remains, as a fitted variance would do.
class DispersedScore {
 public:
  explicit DispersedScore(const Sparse& histograms) : bins_(static_cast<double>(histograms.cols)) {
    for (std::size_t i = 0; i < histograms.rows(); ++i) {
      if (histograms.row(i).size() == 0) continue;
      saturated_ +=
          own_likelihood({&histograms.values[histograms.starts[i]], histograms.row(i).size()});
      freedom_ += std::min(bins_ - 1, 2 * histograms.row_sum(i));
      ++rows_;
    }
  }

  double operator()(double likelihood, double k) const {
    const double deviance = 2 * (saturated_ - likelihood);
    const double fit = deviance <= freedom_ || freedom_ == 0
                           ? deviance
                           : freedom_ * (1 + std::log(deviance / freedom_));
    return -(fit + (k * bins_ * std::log(rows_))) / 2;
  }

 private:
  double bins_;
  double saturated_ = 0;
  double freedom_ = 0;
  double rows_ = 0;
};

/// Replays the merges and returns the k with the best score(sum of the groups' fit_of(counts), k),
/// less the cost of naming each row's group. A fit is an array of numbers.
template <class FitOf, class Score>
std::size_t replay(Matrix counts, std::vector<std::size_t> sizes, const std::vector<Merge>& merges,
                   ThreadPool& pool, const FitOf& fit_of, const Score& score_of) {
  using Fit = std::invoke_result_t<FitOf, std::span<const double>>;
  std::vector<Fit> fits(counts.rows);
  pool.for_each(Chunks(counts.rows, 32 * counts.cols), [&](Range range) {
    for (std::size_t g = range.begin; g < range.end; ++g) fits[g] = fit_of(counts.row(g));
  });
  const double rows = sum_of(sizes);
  Fit fit{};
  double naming = 0;
  const auto count = [&](std::size_t g, double sign) {
    for (std::size_t i = 0; i < fit.size(); ++i) fit[i] += sign * fits[g][i];
    naming -= sign * static_cast<double>(sizes[g]) * std::log(static_cast<double>(sizes[g]) / rows);
  };
  for (std::size_t g = 0; g < counts.rows; ++g) count(g, 1);

  std::vector<double> scores(counts.rows);
  for (std::size_t k = counts.rows;; --k) {
    scores[k - 1] = score_of(fit, static_cast<double>(k)) - naming;
    if (k == 1) return argmax(scores) + 1;
    pool.checkpoint();
    const auto [a, b, height] = merges[counts.rows - k];
    count(a, -1);
    count(b, -1);
    add_to(counts.row(a), counts.row(b));
    sizes[a] += sizes[b];
    fits[a] = fit_of(counts.row(a));
    count(a, 1);
  }
}

}  // namespace

std::size_t clusters_at(const std::vector<Merge>& merges, double threshold) {
  const auto stop = std::find_if(merges.begin(), merges.end(),
                                 [&](const Merge& merge) { return merge.height >= threshold; });
  return static_cast<std::size_t>(merges.end() - stop) + 1;
}

std::size_t best_cut(const Sparse& histograms, std::span<const Label> leaves,
                     const std::vector<Merge>& merges, Profile profile, ThreadPool& pool) {
  Matrix counts = pool_rows(histograms, leaves, merges.size() + 1, pool);
  std::vector<std::size_t> sizes = label_sizes(leaves, counts.rows);
  if (profile == Profile::values) {
    const DispersedScore dispersed(histograms);
    return replay(
        std::move(counts), std::move(sizes), merges, pool,
        [](std::span<const double> group) { return std::array{own_likelihood(group)}; },
        [&](const std::array<double, 1>& fit, double k) { return dispersed(fit[0], k); });
  }
  const ItemPrior prior(counts, levels_of(profile));
  return replay(
      std::move(counts), std::move(sizes), merges, pool,
      [&](std::span<const double> group) { return prior.evidence(group, pool); },
      [](const ItemPrior::Evidence& fit, double) { return ItemPrior::best(fit); });
}

}  // namespace kwise
