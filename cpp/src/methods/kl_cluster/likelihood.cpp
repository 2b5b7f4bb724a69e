#include "methods/kl_cluster/likelihood.hpp"

#include <cmath>
#include <numeric>

#include "kernels/math.hpp"
#include "kernels/product.hpp"
#include "linalg/dense.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// An order of a mixture's groups that does not depend on their numbers.
bool precedes(const KLModel& model, std::size_t a, std::size_t b) {
  const Tastes& tastes = model.tastes;
  if (tastes.log_lifts.empty())
    return std::ranges::lexicographical_compare(model.profiles.row(a), model.profiles.row(b));
  for (const Matrix* part : {&tastes.log_lifts, &tastes.opinions}) {
    for (std::size_t j = 0; j < part->rows; ++j) {
      if ((*part)(j, a) != (*part)(j, b)) return (*part)(j, a) < (*part)(j, b);
    }
  }
  return false;
}

}  // namespace

Sparse as_model_rows(Sparse ratings, const KLModel& model, ThreadPool& pool) {
  if (!model.tastes.opinions.empty()) return ratings;
  return to_histograms(std::move(ratings), model.binning, pool);
}

std::size_t stratum_of(std::size_t items) {
  return static_cast<std::size_t>(std::log(std::max(static_cast<double>(items), 1.0)) /
                                  std::log(1.15));
}

TasteTables::TasteTables(const Tastes& tastes, ThreadPool& pool)
    : tastes_(&tastes),
      per_item_(tastes.log_lifts.rows, tastes.log_lifts.cols + (2 * tastes.opinions.cols)),
      opinions_(tastes.opinions) {
  const std::size_t k = tastes.log_lifts.cols;
  pool.for_each(Chunks(per_item_.rows(), 4 * k), [&](Range items) {
    for (std::size_t j = items.begin; j < items.end; ++j) {
      const std::span<double> cells = per_item_.row(j);
      std::ranges::copy(tastes.log_lifts.row(j), cells.begin());
      for (std::size_t c = 0; c < tastes.opinions.cols; ++c) {
        cells[k + c] = tastes.opinions(j, c);
        cells[(2 * k) + c] = cells[k + c] * cells[k + c];
      }
    }
  });
}

void TasteTables::read(const Sparse& rows, std::size_t i, Row& row) const {
  const std::size_t k = tastes_->log_lifts.cols;
  row.items = std::span(rows.columns).subspan(rows.starts[i], rows.row(i).size());
  // Unseen items come last.
  while (!row.items.empty() && row.items.back() >= per_item_.rows())
    row.items = row.items.first(row.items.size() - 1);
  const std::size_t n = row.items.size();
  row.stratum = stratum_of(n);
  row.weights = std::span(rows.values).subspan(rows.starts[i], n);
  if (row.totals.rows() == 0) row.totals = Padded(2, per_item_.cols());
  double sum = 0;
  double squares = 0;
  const bool rated = !tastes_->opinions.empty();
  if (rated) {
    row.ratings.resize(n);
    for (std::size_t e = 0; e < n; ++e) {
      const double rating = row.ratings[e] = standard_rating(row.weights[e], *tastes_);
      sum += rating;
      squares += rating * rating;
    }
    row.ones.resize(std::max(row.ones.size(), n), 1.0);
    row.weights = std::span(row.ones).first(n);
    kernels::combine_rows(opinions_, row.items, row.ratings.data(), row.totals.row(1).data());
  }
  row.weight = rated ? static_cast<double>(n) : sum_of(row.weights);
  const std::span<double> totals = row.totals.row(0);
  kernels::combine_rows(per_item_, row.items, row.weights.data(), totals.data());
  row.sums.resize(k);
  for (std::size_t c = 0; c < k; ++c) {
    row.sums[c] = !rated ? TasteSums{totals[c]}
                         : TasteSums{totals[c], sum - totals[k + c],
                                     squares - (2 * row.totals.row(1)[c]) + totals[(2 * k) + c]};
  }
}

double TasteTables::of_choice(const Row& row, std::size_t c) const {
  const Matrix& normalizers = tastes_->log_normalizers;
  return row.sums[c].log_lifts -
         (row.weight * normalizers(std::min(row.stratum, normalizers.rows - 1), c));
}

double TasteTables::of_ratings(const Row& row, std::size_t c) const {
  return -row.sums[c].residual(row.weight, *tastes_) / (2 * tastes_->noise);
}

CountTable::CountTable(const Sparse& histograms)
    : cells(histograms), starts(histograms.cols + 1, 0) {
  constexpr double kMostValues = 1000;
  for (std::size_t i = 0; i < cells.rows(); ++i) {
    const double factor = std::min(kMostValues / cells.row_sum(i), 1.0);
    for (std::size_t e = cells.starts[i]; e < cells.starts[i + 1]; ++e) {
      cells.values[e] = std::ceil(factor * cells.values[e]);
      std::size_t& most = starts[cells.columns[e] + 1];
      most = std::max(most, static_cast<std::size_t>(cells.values[e]));
    }
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (std::size_t e = 0; e < cells.values.size(); ++e) {
    cells.columns[e] = static_cast<std::uint32_t>(
        starts[cells.columns[e]] + static_cast<std::size_t>(std::exchange(cells.values[e], 1.0)) -
        1);
  }
  cells.cols = starts.back();
}

Padded CountTable::log_rising_factorials(const Matrix& profiles, double concentration) const {
  Matrix logs(cells.cols, profiles.rows);
  const auto for_columns = [&](const auto& visit) {
    for (std::size_t bin = 0; bin + 1 < starts.size(); ++bin) {
      for (std::size_t at = starts[bin]; at < starts[bin + 1]; ++at)
        visit(bin, at, at - starts[bin]);
    }
  };
  // Each factor is divided by the concentration, which all groups share.
  for_columns([&](std::size_t bin, std::size_t at, std::size_t earlier) {
    for (std::size_t c = 0; c < logs.cols; ++c)
      logs(at, c) = profiles(c, bin) + (static_cast<double>(earlier) / concentration);
  });
  kernels::log_all(logs.values);
  for_columns([&](std::size_t, std::size_t at, std::size_t earlier) {
    if (earlier > 0) add_to(logs.row(at), logs.row(at - 1));
  });
  return Padded(logs);
}

void for_scores(const KLModel& model, const Sparse& rows, ThreadPool& pool,
                const std::function<void(std::size_t, std::span<double>)>& visit) {
  const std::size_t k = std::max(model.profiles.rows, model.tastes.log_lifts.cols);
  const auto for_rows = [&](const auto& score) {
    pool.for_each(rows.chunks((2 * k) + 8), [&](Range range) {
      Padded scores(1, k);
      TasteTables::Row room;
      for (std::size_t i = range.begin; i < range.end; ++i) {
        if (rows.row(i).size() == 0) continue;
        score(i, scores.data(), room);
        add_to(scores.row(0), model.log_weights);
        visit(i, scores.row(0));
      }
    });
  };
  const auto by_product = [&](const Sparse& cells, const Padded& logs) {
    for_rows([&](std::size_t i, double* out, auto&) { multiply_row(cells, i, logs, out); });
  };
  if (!model.tastes.log_lifts.empty()) {
    const TasteTables tables(model.tastes, pool);
    for_rows([&](std::size_t i, double* out, TasteTables::Row& row) {
      tables.read(rows, i, row);
      for (std::size_t c = 0; c < k; ++c)
        out[c] = tables.of_choice(row, c) + tables.of_ratings(row, c);
    });
  } else if (model.concentration > 0) {
    const CountTable counts(rows);
    by_product(counts.cells, counts.log_rising_factorials(model.profiles, model.concentration));
  } else {
    Matrix logs = transposed(model.profiles);
    for (double& cell : logs.values) cell = std::log(cell);
    by_product(rows, Padded(logs));
  }
}

std::vector<Label> likeliest(const KLModel& model, const Sparse& rows, ThreadPool& pool) {
  std::vector<Label> labels(rows.rows(), -1);
  for_scores(model, rows, pool, [&](std::size_t i, std::span<double> scores) {
    std::size_t best = argmax(scores);
    for (std::size_t c = best + 1; c < scores.size() && !model.log_weights.empty(); ++c)
      best = scores[c] == scores[best] && precedes(model, c, best) ? c : best;
    labels[i] = static_cast<Label>(best);
  });
  return labels;
}

}  // namespace kwise
