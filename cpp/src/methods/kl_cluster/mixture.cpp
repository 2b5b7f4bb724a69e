#include "methods/kl_cluster/mixture.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

#include "kmeans/quick.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostChosen = 200;
/// The search for k ends after so many values that do no better.
constexpr std::size_t kPatience = 3;
/// What a group must add to the score, in nats a row.
constexpr double kGroupPrice = 0.002;

GroupFit fit_from_kmeans(const RowMixture& mixture, const Matrix& coordinates, std::size_t k,
                         bool rough, Random random, ThreadPool& pool) {
  const std::size_t restarts =
      k == 1 ? 1 : std::clamp<std::size_t>((rough ? 24 : 80) / k, 2, rough ? 3 : 10);
  const Labeling start(quick_kmeans(coordinates, k, restarts, random.stream(k), pool).labels);
  return mixture.fit(one_hot(start.labels, start.k()), rough);
}

/// Minus infinity if a group is a handful of rows.
double worth_of(const GroupFit& fit, double entropy_price) {
  const Matrix& shares = fit.responsibilities;
  const std::size_t fewest = std::ranges::min(label_sizes(top_labels(shares), shares.cols));
  if (shares.cols > 1 && fewest < std::clamp<std::size_t>(shares.rows / 40, 1, 15))
    return -std::numeric_limits<double>::infinity();
  double entropy = 0;
  for (const double share : shares.values) entropy -= share > 0 ? share * std::log(share) : 0.0;
  return fit.score - (entropy_price * entropy / static_cast<double>(shares.rows)) -
         (kGroupPrice * static_cast<double>(shares.cols));
}

}  // namespace

bool GroupFit::is_vague() const {
  const auto squares = [](const std::vector<double>& values) {
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
  };
  const double own = squares(responsibilities.values) / static_cast<double>(responsibilities.rows);
  return own - squares(column_means(responsibilities)) <=
         0.4 * (1 - (1 / static_cast<double>(responsibilities.cols)));
}

GroupFit fit_groups(const RowMixture& mixture, const Matrix& coordinates,
                    std::optional<std::size_t> k, Random random, ThreadPool& pool) {
  if (k) return fit_from_kmeans(mixture, coordinates, *k, false, random, pool);
  const std::size_t most = std::min(coordinates.rows, kMostChosen);
  ThreadPool::Stage stage(pool, "choosing k", 0);
  std::map<std::size_t, double> worths;
  std::size_t best = 1;
  Matrix start;
  const auto improves = [&](std::size_t count) {
    if (count < 1 || count > most || worths.contains(count)) return false;
    GroupFit fit = fit_from_kmeans(mixture, coordinates, count, true, random, pool);
    worths[count] = worth_of(fit, mixture.entropy_price());
    stage.advance();
    if (count > 1 && worths[count] <= worths[best]) return false;
    best = count;
    start = std::move(fit.responsibilities);
    return true;
  };
  for (std::size_t count = 1, failures = 0; failures < kPatience; count += 1 + (count / 10))
    failures = improves(count) ? 0 : failures + 1;
  while (improves(best - 1) || improves(best + 1)) {
  }
  GroupFit fit = mixture.fit(start, false);
  if (std::isfinite(worth_of(fit, 0))) return fit;
  return {mixture.model_of(start), start};
}

Matrix with_groups_from(const Labeling& start, const RowMixture& mixture, Matrix coordinates) {
  if (start.k() == 1) return coordinates;
  const GroupFit fit = mixture.fit(one_hot(start.labels, start.k()), true);
  const double price = mixture.entropy_price();
  if (fit.is_vague() ||
      worth_of(fit, price) <= worth_of(mixture.fit(Matrix(coordinates.rows, 1, 1.0), true), price))
    return coordinates;
  Matrix columns = transposed(coordinates);
  append(columns.values, transposed(fit.responsibilities).values);
  columns.rows += start.k();
  return transposed(columns);
}

Labeling split_largest(Labeling groups, const Matrix& coordinates, std::size_t k,
                       ThreadPool& pool) {
  auto members = members_of(groups.labels, groups.k());
  std::vector<std::size_t> open = groups.sizes;
  while (members.size() < k && std::ranges::max(open) > 1) {
    const std::size_t c = argmax(open);
    const Labeling halves(
        quick_kmeans(take_rows(coordinates, members[c]), 2, 1, Random(c), pool).labels);
    open[c] = 0;
    if (halves.k() == 1) continue;
    const auto parts = members_of(halves.labels, 2);
    std::vector<std::size_t> second = take(members[c], parts[1]);
    members[c] = take(members[c], parts[0]);
    for (const std::size_t i : second) groups.labels[i] = static_cast<Label>(members.size());
    open[c] = members[c].size();
    open.push_back(second.size());
    members.push_back(std::move(second));
  }
  return Labeling(groups.labels);
}

std::vector<Label> fill_groups(KLModel& model, const Sparse& rows, std::vector<Label> labels,
                               ThreadPool& pool) {
  const std::size_t k = model.log_weights.size();
  // A few rows of each group stand for all.
  std::vector<std::size_t> probes;
  for (const auto& own : members_of(labels, k))
    append(probes, evenly_spaced(own, std::max<std::size_t>(
                                          (2000 + (20 * k)) * own.size() / labels.size(), 8)));
  Matrix scores(probes.size(), k);
  for_scores(model, take_rows(rows, probes), pool, [&](std::size_t i, std::span<double> found) {
    std::ranges::copy(found, scores.row(i).begin());
  });
  std::vector<Label> now = top_labels(scores);
  for (std::size_t round = 0; round < 10 * k; ++round) {
    pool.checkpoint();
    const std::vector<std::size_t> sizes = label_sizes(now, k);
    const std::size_t empty = argmin(sizes);
    if (sizes[empty] > 0) break;
    std::vector<double> gaps(now.size());
    for (std::size_t i = 0; i < now.size(); ++i)
      gaps[i] = scores(i, static_cast<std::size_t>(now[i])) - scores(i, empty);
    std::vector<double> levels = gaps;
    sort_unique(levels);
    const std::size_t last = std::min(levels.size() / (8 * k), levels.size() - 1);
    const double raise =
        std::midpoint(levels[last], last + 1 < levels.size() ? levels[last + 1] : levels[last] + 1);
    model.log_weights[empty] += raise;
    for (std::size_t i = 0; i < now.size(); ++i) {
      scores(i, empty) += raise;
      if (gaps[i] < raise) now[i] = static_cast<Label>(empty);
    }
  }
  return likeliest(model, rows, pool);
}

void number_groups(KLModel& model, std::vector<Label>& labels, ThreadPool& pool) {
  const std::vector<std::size_t> sizes = label_sizes(labels, model.log_weights.size());
  std::vector<std::size_t> order = order_by(sizes.size(), [&](std::size_t c) { return ~sizes[c]; });
  std::erase_if(order, [&](std::size_t c) { return sizes[c] == 0; });
  model.log_weights = take(model.log_weights, order);
  if (!model.profiles.empty()) model.profiles = take_rows(model.profiles, order);
  for (Matrix* part :
       {&model.tastes.log_lifts, &model.tastes.log_normalizers, &model.tastes.opinions}) {
    if (!part->empty()) *part = take_columns(*part, order);
  }
  std::vector<Label> numbers(sizes.size());
  for (std::size_t at = 0; at < order.size(); ++at) numbers[order[at]] = static_cast<Label>(at);
  relabel(labels, numbers, pool);
}

}  // namespace kwise
