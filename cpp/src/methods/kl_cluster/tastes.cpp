#include "methods/kl_cluster/tastes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "kernels/math.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// Smaller responsibilities are dropped, since each costs a pass over the row.
constexpr double kLeastResponsibility = 0.01;
constexpr double kLeastVariance = 0.02;
/// With more cells, the start is good enough for plain steps.
constexpr std::size_t kManyCells = 500'000;
constexpr std::size_t kFewestToHoldOut = 40;
/// Annealing starts where a row's best group leads the mean of the others by this many nats.
constexpr double kFirstLead = 3;

/// A moment estimate of a variance between groups: products of different rows' deviations, over
/// their weight.
struct Covariance {
  double products = 0.0;
  double weight = 1e-100;
};

}  // namespace

struct TasteMixture::State {
  /// Each row's weight in the fit, and each item's.
  std::vector<double> weights;
  std::vector<double> popularity;
  KLModel model;
  /// For each group and item.
  std::vector<std::vector<Cell>> cells;
  /// The weights of the priors, in picks.
  double lift_prior = 1.0;
  double opinion_prior = 1.0;
  /// The least variance between groups that is assumed of lifts, and of opinions over the noise.
  double least_lifts = kLeastVariance;
  double least_opinions = kLeastVariance;
};

TasteMixture::TasteMixture(const Sparse& cells, std::vector<std::size_t> rows, bool rated,
                           ThreadPool& pool)
    : cells_(&cells),
      rows_(std::move(rows)),
      rated_(rated),
      pool_(&pool),
      activity_(cells, rows_, rated, pool) {
  if (rated) fit_baseline();
}

void TasteMixture::fit_baseline() {
  const Sparse& cells = *cells_;
  const std::vector<double> some = evenly_spaced(cells.values, 20'011);
  baseline_.center = quantile(some, 0.5);
  baseline_.spread = std::max(outline_of(some).spread, 1e-300);
  generosities_.assign(rows_.size(), 0.0);
  double overall = 0;
  for (const double value : some)
    overall += standard_rating(value, baseline_) / static_cast<double>(some.size());
  const std::size_t cost = 8 * cells.values.size() / cells.rows();
  // Each row's generosity is first taken from its plain mean, and then from the items' means.
  std::vector<double> squares(rows_.size());
  std::vector<double> sums(rows_.size());
  const auto measure = [&](std::size_t at, const auto& mean_of) {
    double sum = 0;
    double square = 0;
    const Range entries = cells.row(rows_[at]);
    for (std::size_t e = entries.begin; e < entries.end; ++e) {
      const double gap = standard_rating(cells.values[e], baseline_) - mean_of(cells.columns[e]);
      sum += gap;
      square += gap * gap;
    }
    sums[at] = sum;
    squares[at] = square;
    generosities_[at] = sum / static_cast<double>(entries.size() + 4);
  };
  item_means_ = pool_->reduce(
      Chunks::for_sums(rows_.size(), cost, 4 * cells.cols),
      [&](Range range) {
        std::vector<double> totals(cells.cols, 0.0);
        for (std::size_t at = range.begin; at < range.end; ++at) {
          measure(at, [&](std::size_t) { return overall; });
          for (std::size_t e = cells.starts[rows_[at]]; e < cells.starts[rows_[at] + 1]; ++e)
            totals[cells.columns[e]] +=
                activity_.weights[at] *
                (standard_rating(cells.values[e], baseline_) - overall - generosities_[at]);
        }
        return totals;
      },
      [](std::vector<double>& total, const std::vector<double>& part) { add_to(total, part); });
  for (std::size_t j = 0; j < cells.cols; ++j)
    item_means_[j] = overall + (item_means_[j] / (activity_.popularity[j] + 3));
  pool_->for_each(Chunks(rows_.size(), cost), [&](Range range) {
    for (std::size_t at = range.begin; at < range.end; ++at)
      measure(at, [&](std::size_t j) { return item_means_[j]; });
  });
  Covariance shared;
  double variance = 0;
  for (std::size_t at = 0; at < rows_.size(); ++at) {
    const auto n = static_cast<double>(cells.row(rows_[at]).size());
    shared.products += ((sums[at] * sums[at]) - squares[at]) / (n * (n + 4));
    shared.weight += (n - 1) / (n + 4);
    variance += squares[at] / n / static_cast<double>(rows_.size());
  }
  baseline_.generosity = std::clamp(shared.products / shared.weight, 0.0, variance);
  baseline_.noise = std::max(variance - baseline_.generosity, 0.01);
}

void TasteMixture::maximize(State& state, const Matrix& responsibilities) const {
  const std::size_t k = responsibilities.cols;
  const std::size_t items = cells_->cols;
  const Matrix& factors = activity_.factors;
  Tastes& tastes = state.model.tastes;
  if (state.cells.empty()) {
    tastes = baseline_;
    tastes.log_lifts = Matrix(items, k);
    tastes.log_normalizers = Matrix(factors.rows, k);
    if (rated_) tastes.opinions = Matrix(items, k);
    state.cells.resize(k);
  }
  const double all_rows = sum_of(activity_.weights);
  std::vector<Covariance> lifts(k);
  std::vector<Covariance> opinions(k);
  const Chunks groups(
      k, (cells_->values.size() / cells_->rows() * rows_.size() / k * 8) + (16 * items));
  pool_->for_each(groups, [&](Range range) {
    // With each sum, that of its terms' squares.
    std::vector<std::array<double, 4>> sums;
    for (std::size_t c = range.begin; c < range.end; ++c) {
      pool_->checkpoint();
      sums.assign(items, {});
      std::vector<double> exposures(factors.cols, 0.0);
      std::vector<double> picks(factors.rows, 0.0);
      for (std::size_t at = 0; at < rows_.size(); ++at) {
        const double share = responsibilities(at, c) * state.weights[at];
        if (share == 0) continue;
        const Range entries = cells_->row(rows_[at]);
        picks[activity_.strata[at]] +=
            share * (rated_ ? static_cast<double>(entries.size()) : cells_->row_sum(rows_[at]));
        for (std::size_t e = entries.begin; e < entries.end; ++e) {
          const std::size_t j = cells_->columns[e];
          const double value = cells_->values[e];
          const double pick = rated_ ? share : share * value;
          const double residual =
              rated_ ? share * (standard_rating(value, tastes) - item_means_[j] - generosities_[at])
                     : 0.0;
          add_to(sums[j], std::array{pick, pick * pick, residual, residual * residual});
        }
      }
      for (std::size_t s = 0; s < factors.rows; ++s) {
        const double scaled = picks[s] * std::exp(-tastes.log_normalizers(s, c));
        for (std::size_t b = 0; b < factors.cols; ++b) exposures[b] += scaled * factors(s, b);
      }
      state.cells[c].resize(items);
      Covariance lift;
      Covariance opinion;
      for (std::size_t j = 0; j < items; ++j) {
        const auto [count, count_squares, residuals, residual_squares] = sums[j];
        const double expected = state.popularity[j] * exposures[activity_.classes[j]];
        state.cells[c][j] = {count, residuals, expected};
        // An item that many rows have varies less by chance, since none can have it twice.
        const double by_chance =
            count_squares * (1 - std::min(activity_.popularity[j] / all_rows, 0.8));
        lift.products += (((count - expected) * (count - expected)) - by_chance) / (expected + 3);
        lift.weight += expected * expected / (expected + 3);
        opinion.products += ((residuals * residuals) - residual_squares) / (count + 3);
        opinion.weight += ((count * count) - count_squares) / (count + 3);
      }
      lifts[c] = lift;
      opinions[c] = opinion;
    }
  });
  const auto variance_of = [](const std::vector<Covariance>& parts) {
    Covariance all;
    for (const Covariance& part : parts)
      all = {all.products + part.products, all.weight + part.weight};
    // Soft responsibilities blur the groups, which then seem to differ less than they do.
    return 1.3 * all.products / std::max(all.weight, 1e-100);
  };
  state.lift_prior = 1 / std::clamp(variance_of(lifts), state.least_lifts, 2.0);
  state.opinion_prior =
      1 / std::clamp(variance_of(opinions) / tastes.noise, state.least_opinions, 10.0);

  const Matrix masses = pool_->reduce(
      Chunks::for_sums(items, 16 * k, factors.cols * k),
      [&](Range range) {
        Matrix part(factors.cols, k);
        for (std::size_t j = range.begin; j < range.end; ++j) {
          for (std::size_t c = 0; c < k; ++c) {
            const auto [picks, residuals, expected] = state.cells[c][j];
            const double lift = tastes.log_lifts(j, c) =
                (picks + state.lift_prior) / (expected + state.lift_prior);
            part(activity_.classes[j], c) += state.popularity[j] * lift;
            if (rated_)
              tastes.opinions(j, c) = item_means_[j] + (residuals / (picks + state.opinion_prior));
          }
        }
        kernels::log_all(
            std::span(tastes.log_lifts.values).subspan(range.begin * k, range.size() * k));
        return part;
      },
      [](Matrix& total, const Matrix& part) { add_to(total.values, part.values); });
  tastes.log_normalizers = product(factors, masses);
  for (double& cell : tastes.log_normalizers.values) cell = std::log(cell + 1e-100);
  state.model.log_weights = column_means(responsibilities);
  for (double& weight : state.model.log_weights)
    weight = std::log(weight + (1 / static_cast<double>(rows_.size())));
}

void TasteMixture::leave_out(const State& state, std::size_t at, std::size_t c, double share,
                             TasteTables::Row& row, std::vector<double>& room) const {
  const std::size_t stratum = activity_.strata[at];
  const double exposure =
      share * row.weight * std::exp(-state.model.tastes.log_normalizers(stratum, c));
  room.resize(row.items.size());
  TasteSums sums;
  for (std::size_t e = 0; e < room.size(); ++e) {
    const std::size_t j = row.items[e];
    const Cell& cell = state.cells[c][j];
    const double picks = std::max(cell.picks - (share * row.weights[e]), 0.0);
    const double expected =
        std::max(cell.expected - (exposure * activity_.chance(stratum, j)), 0.0);
    room[e] = (picks + state.lift_prior) / (expected + state.lift_prior);
    if (!rated_) continue;
    const double rating = row.ratings[e] - item_means_[j];
    const double gap = rating - ((cell.residuals - (share * (rating - generosities_[at]))) /
                                 (picks + state.opinion_prior));
    sums.gaps += gap;
    sums.squares += gap * gap;
  }
  kernels::log_all(room);
  sums.log_lifts = std::inner_product(room.begin(), room.end(), row.weights.begin(), 0.0);
  row.sums[c] = sums;
}

void TasteMixture::hold_out(State& state) const {
  for (std::size_t at = 0; at < rows_.size(); ++at) {
    if (mix(at + 1) % 5 != 0) continue;
    const double weight = std::exchange(state.weights[at], 0.0);
    for (std::size_t e = cells_->starts[rows_[at]]; e < cells_->starts[rows_[at] + 1]; ++e)
      state.popularity[cells_->columns[e]] -= weight * (rated_ ? 1.0 : cells_->values[e]);
  }
  const double factor = sum_of(activity_.popularity) / std::max(sum_of(state.popularity), 1e-100);
  for (double& weight : state.popularity) weight = std::max(weight * factor, 0.0);
}

KLModel TasteMixture::model_of(const Matrix& responsibilities) const {
  State state{activity_.weights, activity_.popularity};
  maximize(state, responsibilities);
  return std::move(state.model);
}

GroupFit TasteMixture::fit(Matrix responsibilities, bool rough) const {
  if (rough || cells_->values.size() > kManyCells)
    return iterate(std::move(responsibilities),
                   {.steps = 15, .holds_out = rough && rows_.size() >= kFewestToHoldOut});
  GroupFit best = iterate(responsibilities, {60, 25});
  for (const Boost boost : {Boost::opinions, Boost::lifts}) {
    if ((boost == Boost::opinions && !rated_) || !best.is_vague() || responsibilities.cols == 1)
      continue;
    GroupFit other = iterate(responsibilities, {80, 0, boost});
    if (other.score > best.score) best = std::move(other);
  }
  return best;
}

GroupFit TasteMixture::iterate(Matrix responsibilities, const Schedule& schedule) const {
  const auto [steps, annealed, boost, holds_out] = schedule;
  const std::size_t k = responsibilities.cols;
  const auto n = static_cast<double>(rows_.size());
  State state{activity_.weights, activity_.popularity};
  if (holds_out) hold_out(state);
  const double scored = holds_out ? static_cast<double>(std::ranges::count(state.weights, 0.0)) : n;
  Tastes& tastes = state.model.tastes;
  Matrix logs(rows_.size(), k);
  Matrix residuals(rated_ ? rows_.size() : 0, k);
  const Chunks chunks(rows_.size(), (16 + k) * (1 + (cells_->values.size() / cells_->rows())));
  double power = 1;
  double warming = 1;
  double score = 0;
  for (std::size_t step = 0; step < steps; ++step) {
    const bool boosted = boost != Boost::none && 2 * step < steps;
    state.least_lifts = boosted && boost == Boost::lifts ? 0.5 : kLeastVariance;
    state.least_opinions = boosted && boost == Boost::opinions ? 1 : kLeastVariance;
    maximize(state, responsibilities);
    if (boosted) std::ranges::fill(state.model.log_weights, -std::log(static_cast<double>(k)));
    const TasteTables tables(tastes, *pool_);
    pool_->for_each(chunks, [&](Range range) {
      TasteTables::Row row;
      std::vector<double> room;
      for (std::size_t at = range.begin; at < range.end; ++at) {
        tables.read(*cells_, rows_[at], row);
        const double weight = activity_.weights[at];
        for (std::size_t c = 0; c < k; ++c) {
          if (const double share = state.weights[at] * responsibilities(at, c); share > 0)
            leave_out(state, at, c, share, row, room);
          logs(at, c) = weight * ((activity_.choice_weights[at] * tables.of_choice(row, c)) +
                                  tables.of_ratings(row, c));
          if (rated_) residuals(at, c) = weight * row.sums[c].residual(row.weight, tastes);
        }
      }
    });
    if (step == 0 && annealed > 0 && k > 1) {
      double lead = 0;
      for (std::size_t at = 0; at < logs.rows; ++at)
        lead += ((static_cast<double>(k) * std::ranges::max(logs.row(at))) - sum_of(logs.row(at))) /
                static_cast<double>(k - 1) / n;
      power = std::min(kFirstLead / (lead + 1e-100), 1.0);
      warming = std::max(std::pow(power, -1 / static_cast<double>(annealed)), 1.1);
    }
    double moved = 0;
    double squares = 0;
    double ratings = 0;
    const double before = std::exchange(score, 0.0);
    for (std::size_t at = 0; at < logs.rows; ++at) {
      const std::span<double> shares = logs.row(at);
      for (std::size_t c = 0; c < k; ++c)
        shares[c] = (power * shares[c]) + state.model.log_weights[c];
      const double fit = softmax(shares);
      const double length =
          activity_.weights[at] * static_cast<double>(cells_->row(rows_[at]).size());
      if (!holds_out || state.weights[at] == 0)
        score += fit - (length * std::log(tastes.noise) / 2);
      for (std::size_t c = 0; c < k; ++c) {
        if (rated_) squares += shares[c] * residuals(at, c);
        const double kept = shares[c] > std::min(kLeastResponsibility, 0.5 / static_cast<double>(k))
                                ? shares[c]
                                : 0.0;
        moved += std::abs(kept - std::exchange(responsibilities(at, c), kept));
      }
      ratings += length;
    }
    if (rated_) tastes.noise = std::max(squares / ratings, 0.01);
    if (!boosted && power == 1 && moved < 0.004 * n && std::abs(score - before) < 0.01 * scored)
      break;
    // While nothing moves, the power can rise faster.
    power = std::min(power * (moved < 0.01 * n ? std::pow(warming, 4) : warming), 1.0);
  }
  maximize(state, responsibilities);
  return {std::move(state.model), std::move(responsibilities), score / scored};
}

}  // namespace kwise
