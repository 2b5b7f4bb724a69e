#include "methods/kl_cluster/refine.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/labels.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "methods/kl_cluster/item_prior.hpp"
#include "methods/kl_cluster/smoothing.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kValueRounds = 100;
constexpr std::size_t kItemRounds = 24;
/// Smaller memberships are dropped, since each costs a pass over the row.
constexpr double kLeastResponsibility = 0.02;

/// Calls choose(row, its log likelihood under each profile) for the rows that are not empty.
template <class Choose>
std::vector<Label> label_rows(const Sparse& histograms, const Matrix& profiles, ThreadPool& pool,
                              const Choose& choose) {
  Padded log_probabilities(profiles.cols, profiles.rows);
  pool.for_each(Chunks(profiles.cols, 16 * profiles.rows), [&](Range bins) {
    for (std::size_t bin = bins.begin; bin < bins.end; ++bin) {
      for (std::size_t c = 0; c < profiles.rows; ++c)
        log_probabilities.row(bin)[c] = std::log(profiles(c, bin));
    }
  });
  std::vector<Label> labels(histograms.rows(), -1);
  pool.for_each(histograms.chunks(profiles.rows + 8), [&](Range range) {
    Padded scores(1, profiles.rows);
    for (std::size_t row = range.begin; row < range.end; ++row) {
      if (histograms.row(row).size() == 0) continue;
      multiply_row(histograms, row, log_probabilities, scores.data());
      labels[row] = static_cast<Label>(choose(row, scores.row(0)));
    }
  });
  return labels;
}

/// Gives each empty cluster the row that gains most by a profile of its own.
void fill_empty(const Sparse& histograms, const Matrix& profiles, std::vector<Label>& labels) {
  std::vector<std::size_t> sizes = label_sizes(labels, profiles.rows);
  if (sizes[argmin(sizes)] > 0) return;
  const auto loss = [&](std::size_t row) {
    const double total = histograms.row_sum(row);
    double sum = 0;
    for (std::size_t e = histograms.starts[row]; e < histograms.starts[row + 1]; ++e) {
      const double count = histograms.values[e];
      if (count > 0)
        sum += count *
               std::log(total *
                        profiles(static_cast<std::size_t>(labels[row]), histograms.columns[e]) /
                        count);
    }
    return sum;
  };
  std::vector<double> losses(labels.size());
  for (std::size_t row = 0; row < labels.size(); ++row) losses[row] = loss(row);
  for (const std::size_t row : order_by(labels.size(), [&](std::size_t i) { return losses[i]; })) {
    const std::size_t empty = argmin(sizes);
    if (sizes[empty] > 0) return;
    if (labels[row] < 0 || sizes[static_cast<std::size_t>(labels[row])] < 2) continue;
    --sizes[static_cast<std::size_t>(std::exchange(labels[row], static_cast<Label>(empty)))];
    ++sizes[empty];
  }
}

}  // namespace

Matrix profiles_of(const Sparse& histograms, std::span<const Label> labels, std::size_t k,
                   ThreadPool& pool) {
  Matrix counts = pool_rows(histograms, labels, k, pool);
  const Smoothing smoothing(counts);
  return smoothing.smoothed(std::move(counts));
}

std::vector<Label> likeliest(const Sparse& histograms, const Matrix& profiles, ThreadPool& pool) {
  return label_rows(histograms, profiles, pool,
                    [](std::size_t, std::span<double> scores) { return argmax(scores); });
}

Matrix refine_values(const Sparse& histograms, std::vector<Label> labels, std::size_t k,
                     ThreadPool& pool) {
  ThreadPool::Stage stage(pool, "refining", kValueRounds);
  Matrix profiles;
  for (std::size_t round = 0; round < kValueRounds; ++round) {
    profiles = profiles_of(histograms, labels, k, pool);
    std::vector<Label> next = likeliest(histograms, profiles, pool);
    fill_empty(histograms, profiles, next);
    if (next == labels) break;
    labels = std::move(next);
    stage.advance();
  }
  return profiles;
}

Matrix refine_items(const Sparse& histograms, std::vector<Label> labels, std::size_t k,
                    Profile profile, ThreadPool& pool) {
  Matrix responsibilities(labels.size(), k);
  for (std::size_t row = 0; row < labels.size(); ++row) {
    if (labels[row] >= 0) responsibilities(row, static_cast<std::size_t>(labels[row])) = 1;
  }
  Matrix counts = pool_rows(histograms, labels, k, pool);
  ItemPrior prior(counts, levels_of(profile));
  ThreadPool::Stage stage(pool, "refining", kItemRounds);
  for (std::size_t round = 0; round < kItemRounds; ++round) {
    if (round % 4 == 0) prior.fit(counts, pool);
    std::vector<double> totals(k);
    for (std::size_t c = 0; c < k; ++c) totals[c] = sum_of(counts.row(c));
    std::vector<double> moved(labels.size(), 0.0);
    label_rows(histograms, prior.profiles(counts, pool), pool,
               [&](std::size_t row, std::span<double> scores) {
                 const double weight = histograms.row_sum(row);
                 for (std::size_t c = 0; c < k; ++c) {
                   const double share = responsibilities(row, c);
                   if (share == 0) continue;
                   scores[c] = 0;
                   for (std::size_t e = histograms.starts[row]; e < histograms.starts[row + 1];
                        ++e) {
                     const double value = histograms.values[e];
                     scores[c] +=
                         value * std::log(prior.chance(counts.row(c), totals[c] - (share * weight),
                                                       histograms.columns[e], share * value));
                   }
                 }
                 softmax(scores);
                 for (std::size_t c = 0; c < k; ++c) {
                   const double share = scores[c] > kLeastResponsibility ? scores[c] : 0.0;
                   moved[row] += std::abs(share - std::exchange(responsibilities(row, c), share));
                 }
                 return 0;
               });
    counts = pool_weighted(histograms, k, pool, [&](std::size_t row, std::size_t c) {
      return responsibilities(row, c);
    });
    stage.advance();
    if (sum_of(moved) < 0.004 * static_cast<double>(labels.size())) break;
  }
  return prior.profiles(counts, pool);
}

std::vector<Label> settle(const Sparse& histograms, Matrix& profiles, ThreadPool& pool) {
  const std::vector<std::size_t> sizes =
      label_sizes(likeliest(histograms, profiles, pool), profiles.rows);
  std::vector<std::size_t> order =
      order_by(profiles.rows, [&](std::size_t c) { return ~sizes[c]; });
  std::erase_if(order, [&](std::size_t c) { return sizes[c] == 0; });
  profiles = take_rows(profiles, order);
  return likeliest(histograms, profiles, pool);
}

}  // namespace kwise
