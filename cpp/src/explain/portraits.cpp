#include <algorithm>
#include <cmath>
#include <functional>

#include "data/schema.hpp"
#include "explain/baseline.hpp"
#include "kwise/describe.hpp"
#include "linalg/dense.hpp"
#include "model/parts.hpp"
#include "neighbors/nearest_neighbors.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostTraits = 4;
constexpr double kSlightEffect = 0.2;

/// The level of which a cluster has the most more than some other counts have.
Trait level_trait(const LevelCounts& category, std::size_t c, std::span<const double> other) {
  const std::span<const double> own = category.counts.row(c);
  const double size = std::max(sum_of(own), 1.0);
  const double other_size = std::max(sum_of(other), 1e-9);
  std::vector<double> gains(own.size());
  for (std::size_t l = 0; l < own.size(); ++l) gains[l] = (own[l] / size) - (other[l] / other_size);
  const std::size_t level = argmax(gains);
  return {category.column, category.codes[level],
          std::max(cohens_h(own[level] / size, other[level] / other_size), 0.0)};
}

class Painter {
 public:
  explicit Painter(const Clustering& result)
      : result_(&result),
        effects_(feature_importance(result).per_cluster),
        categories_(effects_.cols, nullptr),
        totals_(effects_.cols) {
    for (const LevelCounts& category : result.categories) {
      categories_[category.column] = &category;
      totals_[category.column] = column_means(category.counts);
    }
  }

  /// The columns that are not slight, the strongest first, against a cluster or the whole table.
  [[nodiscard]] std::vector<Trait> compare(std::size_t c, std::optional<std::size_t> other) const {
    // What a sparse row lacks does not describe it.
    const bool only_more = result_->sparse_centers.rows() > 0;
    std::vector<Trait> traits;
    for (std::size_t j = 0; j < effects_.cols; ++j) {
      Trait trait{j, {}, effects_(c, j) - (other ? effects_(*other, j) : 0.0)};
      if (const LevelCounts* category = categories_[j]) {
        trait = level_trait(*category, c, other ? category->counts.row(*other) : totals_[j]);
      } else if (!only_more && (std::isnan(result_->centers(c, j)) ||
                                std::isnan(result_->centers(other.value_or(c), j)))) {
        continue;
      }
      if ((only_more ? trait.effect : std::abs(trait.effect)) > (other ? 0.0 : kSlightEffect))
        traits.push_back(trait);
    }
    std::ranges::stable_sort(traits, std::greater(),
                             [](const Trait& trait) { return std::abs(trait.effect); });
    return traits;
  }

  /// Of levels that the same rows have, such as "no service" in several columns, one is enough.
  [[nodiscard]] std::vector<Trait> traits_of(std::size_t c) const {
    std::vector<Trait> kept;
    for (const Trait& trait : compare(c, {})) {
      const auto repeats = [&](const Trait& other) {
        return trait.code && other.code && counts_of(trait) == counts_of(other) &&
               result_->n_clusters() > 2;
      };
      if (std::ranges::none_of(kept, repeats)) kept.push_back(trait);
      if (kept.size() == kMostTraits) break;
    }
    return kept;
  }

 private:
  [[nodiscard]] Matrix counts_of(const Trait& trait) const {
    const LevelCounts& category = *categories_[trait.column];
    return take_columns(category.counts,
                        std::array{level_of(trait.code.value_or(0), category.codes)});
  }

  const Clustering* result_;
  Matrix effects_;
  std::vector<const LevelCounts*> categories_;
  std::vector<std::vector<double>> totals_;
};

}  // namespace

std::vector<Portrait> portraits(const Clustering& result, const RunOptions& run) {
  ThreadPool pool(run);
  const Painter painter(result);
  const std::size_t k = result.n_clusters();
  if (k == 1) return {Portrait()};
  const Neighbors nearest =
      nearest_neighbors(result.model.parts().projection.means.centers, 1, pool);
  return pool.map(k, [&](std::size_t c) {
    pool.checkpoint();
    Portrait found{painter.traits_of(c), nearest.of(c)[0].point};
    if (const std::vector<Trait> gaps = painter.compare(c, found.neighbor); !gaps.empty())
      found.contrast = gaps[0];
    return found;
  });
}

}  // namespace kwise
