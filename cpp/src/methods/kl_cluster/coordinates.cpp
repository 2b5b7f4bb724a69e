#include "methods/kl_cluster/coordinates.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "kernels/product.hpp"
#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "methods/kl_cluster/histograms.hpp"
#include "methods/kl_cluster/smoothing.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kTrends = 3;

/// Writes a row's cells as one view has them, scaled to length 1: which items it has or, with
/// `opinions`, how far above its mean it rates them.
void read_view(const Sparse& cells, std::size_t i, const Binning& binning, bool opinions,
               std::span<double> out) {
  const bool rated = binning.profile == Profile::item_ratings;
  const double mean = opinions ? row_mean(cells, i) : 0.0;
  const double* values = cells.values.data() + cells.starts[i];
  double square = 0;
  for (std::size_t e = 0; e < out.size(); ++e) {
    out[e] = opinions ? std::clamp((values[e] - mean) * (1 / binning.scale), -8.0, 8.0)
             : rated  ? 1.0
                      : values[e];
    square += out[e] * out[e];
  }
  const double factor = square > 1e-12 ? 1 / std::sqrt(square) : 0.0;
  for (double& cell : out) cell *= factor;
}

/// What a row has of each item by chance is a smooth function of its activity, which these span.
std::array<double, kTrends> activity_terms(std::size_t items) {
  const auto n = static_cast<double>(items);
  const double log = std::log(n + 1);
  return {std::sqrt(n), std::sqrt(n) * log, std::sqrt(n) * log * log};
}

/// The leading singular vectors of one view, each weighted by how far it stands above the last.
/// Each item is damped by its number of rows, so that popular ones do not drown the rest, and what
/// follows from a row's activity is regressed out.
ItemFactors::View fit_view(Sparse a, const Binning& binning, bool opinions, std::size_t rank,
                           Random random, ThreadPool& pool) {
  std::vector<double> damping(a.cols,
                              static_cast<double>(a.columns.size()) / static_cast<double>(a.cols));
  for (const std::uint32_t column : a.columns) ++damping[column];
  for (double& factor : damping) factor = 1 / std::sqrt(factor);
  Matrix terms(a.rows(), kTrends);
  pool.for_each(a.chunks(16), [&](Range rows) {
    for (std::size_t i = rows.begin; i < rows.end; ++i) {
      const Range entries = a.row(i);
      read_view(a, i, binning, opinions,
                std::span(a.values).subspan(entries.begin, entries.size()));
      for (std::size_t e = entries.begin; e < entries.end; ++e)
        a.values[e] *= damping[a.columns[e]];
      std::ranges::copy(activity_terms(entries.size()), terms.row(i).begin());
    }
  });
  const Sparse columns = transposed(a, pool);
  Matrix gram = cross_products(terms);
  add_ridge(gram, 1e-9, 0);
  const Matrix whitening = precision_cholesky(gram);
  const Matrix trends = product(columns, product(terms, whitening), pool);
  const auto times = [&](const Matrix& block) {
    Matrix image = product(columns, product(a, block, pool), pool);
    const Matrix explained = product(trends, cross_products(trends, block, pool), pool);
    for (std::size_t cell = 0; cell < image.values.size(); ++cell)
      image.values[cell] -= explained.values[cell];
    return image;
  };
  rank = std::min(rank, a.cols);
  // The vectors only start a mixture, and the last of them are noise, so they need few digits.
  Eigenpairs found = leading_eigenpairs(times, random_block(a.cols, rank, random),
                                        {.count = rank,
                                         .tolerance = 0.03,
                                         .max_rounds = a.columns.size() > 300'000 ? 3U : 6U,
                                         .lowest = 0},
                                        pool);

  const auto used = static_cast<std::size_t>(std::ranges::count_if(
      found.values, [&](double value) { return value > 1e-6 * found.values[0] && value > 1e-6; }));
  std::vector<double> weights(rank, 0.0);
  for (std::size_t j = 0; j < used; ++j) {
    const double excess =
        (found.values[j] / found.values[used - 1] * (used < rank || rank == a.cols ? 2 : 1)) - 1;
    weights[j] = excess / std::sqrt((1 + excess) * found.values[j]);
  }
  const Matrix axes = scaled_columns(std::move(found.vectors), weights);
  return {opinions, Padded(scaled_rows(axes, damping)),
          product(whitening, cross_products(trends, axes, pool))};
}

}  // namespace

Matrix value_coordinates(const Sparse& histograms, std::span<const std::size_t> rows) {
  Matrix counts(rows.size(), histograms.cols);
  for (std::size_t at = 0; at < rows.size(); ++at) histograms.add_row(rows[at], 1, counts.row(at));
  const Smoothing smoothing(counts);
  Matrix roots = smoothing.smoothed(std::move(counts));
  for (double& cell : roots.values) cell = std::sqrt(cell);
  return roots;
}

ItemFactors::ItemFactors(const Sparse& sample, const Binning& binning, std::size_t rank,
                         Random random, ThreadPool& pool)
    : binning_(binning) {
  views_.push_back(fit_view(sample, binning, false, rank, random.stream(0), pool));
  if (binning.profile == Profile::item_ratings && binning.scale > 0)
    views_.push_back(fit_view(sample, binning, true, rank, random.stream(1), pool));
}

Matrix ItemFactors::coordinates(const Sparse& cells, ThreadPool& pool) const {
  const std::size_t rank = views_[0].trends.cols;
  Matrix found = large_matrix(cells.rows(), views_.size() * rank, pool);
  pool.for_each(cells.chunks(found.cols), [&](Range range) {
    std::vector<double> values;
    Padded sum(1, rank);
    for (std::size_t i = range.begin; i < range.end; ++i) {
      const auto items = std::span(cells.columns).subspan(cells.starts[i], cells.row(i).size());
      const auto terms = activity_terms(items.size());
      values.resize(items.size());
      for (std::size_t v = 0; v < views_.size(); ++v) {
        read_view(cells, i, binning_, views_[v].opinions, values);
        kernels::combine_rows(views_[v].loadings, items, values.data(), sum.data());
        for (std::size_t j = 0; j < rank; ++j) {
          double& cell = found(i, (v * rank) + j) = sum.row(0)[j];
          for (std::size_t t = 0; t < kTrends; ++t) cell -= terms[t] * views_[v].trends(t, j);
        }
      }
    }
  });
  return unit_rows(std::move(found));
}

}  // namespace kwise
