#include "methods/kl_cluster/refine.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "kmeans/quick.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "methods/kl_cluster/styles.hpp"
#include "methods/kl_cluster/tastes.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// The steps on all rows take no more responsibilities, and read about so many cells in all.
constexpr std::size_t kMostResponsibilities = 20'000'000;
constexpr std::size_t kMostCellsRead = 12'000'000;

std::unique_ptr<RowMixture> mixture_on(const LogPoints& points, std::vector<std::size_t> rows,
                                       ThreadPool& pool) {
  const Profile profile = points.binning.profile;
  if (profile == Profile::values)
    return std::make_unique<StyleMixture>(*points.cells, std::move(rows), pool);
  return std::make_unique<TasteMixture>(*points.cells, std::move(rows),
                                        profile == Profile::item_ratings, pool);
}

std::vector<std::size_t> affordable_rows(const LogPoints& points, std::size_t k) {
  return take(points.filled,
              stratified_positions(points.filled.size(), std::max(kMostResponsibilities / k, k)));
}

/// The core says nothing of the rarer items, so the tastes are fitted again to all cells.
KLModel on_all_cells(const GroupFit& fit, const LogPoints& points, ThreadPool& pool) {
  const std::size_t k = fit.responsibilities.cols;
  const KLModel first = mixture_on(points, points.sample, pool)
                            ->model_of(one_hot(top_labels(fit.responsibilities), k));
  const std::vector<std::size_t> rows = affordable_rows(points, k);
  Matrix shares = one_hot(take(likeliest(first, *points.cells, pool), rows), k);
  const std::size_t steps = std::min<std::size_t>(kMostCellsRead / points.cells->values.size(), 15);
  return TasteMixture(*points.cells, rows, points.binning.profile == Profile::item_ratings, pool)
      .iterate(std::move(shares), {steps})
      .model;
}

/// For more groups than the mixture sustains: the largest are cut up.
KLModel subdivided(const LogPoints& points, const std::vector<Label>& labels, std::size_t k,
                   ThreadPool& pool) {
  const auto mixture = mixture_on(points, affordable_rows(points, k), pool);
  const Labeling groups = split_largest(Labeling(take(labels, mixture->rows())),
                                        points.coordinates(mixture->rows(), pool), k, pool);
  KLModel model = mixture->model_of(one_hot(groups.labels, groups.k()));
  std::ranges::fill(model.log_weights, 0.0);
  return model;
}

std::size_t groups_among(const std::vector<Label>& labels, const KLModel& model) {
  const std::vector<std::size_t> sizes = label_sizes(labels, model.log_weights.size());
  return sizes.size() - static_cast<std::size_t>(std::ranges::count(sizes, 0));
}

}  // namespace

GroupFit search_groups(const LogPoints& points, std::optional<std::size_t> k, Random random,
                       ThreadPool& pool) {
  if (!points.factors)
    return fit_groups(*mixture_on(points, points.sample, pool),
                      points.coordinates(points.sample, pool), k, random, pool);
  const TasteMixture mixture(points.core, positions(points.core.rows()),
                             points.binning.profile == Profile::item_ratings, pool);
  // The coordinates are blind to activity, but busy rows may have items of their own.
  Matrix lengths(points.core.rows(), 1);
  for (std::size_t i = 0; i < lengths.rows; ++i)
    lengths(i, 0) = std::log(static_cast<double>(points.core.row(i).size()));
  const Labeling by_activity(
      quick_kmeans(lengths, outline_of(lengths.values).spread > 0.5 ? 2 : 1, 1, random, pool)
          .labels);
  return fit_groups(
      mixture,
      with_groups_from(by_activity, mixture, points.factors->coordinates(points.core, pool)), k,
      random, pool);
}

KLModel finish_groups(GroupFit fit, const LogPoints& points, std::size_t fewest,
                      std::vector<Label>& labels, ThreadPool& pool) {
  const Sparse& cells = *points.cells;
  KLModel model =
      points.factors && !points.is_whole() ? on_all_cells(fit, points, pool) : std::move(fit.model);
  labels = likeliest(model, cells, pool);
  if (groups_among(labels, model) < fewest) {
    model = subdivided(points, labels, fewest, pool);
    labels = fill_groups(model, cells, likeliest(model, cells, pool), pool);
  }
  require(groups_among(labels, model) >= fewest, "n_clusters is ", fewest,
          ", but the rows are too alike: only ", groups_among(labels, model),
          " profiles can be told apart. Ask for fewer, or pass refine=False to cut the tree.");
  number_groups(model, labels, pool);
  return model;
}

}  // namespace kwise
