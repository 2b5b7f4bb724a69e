#include "kwise/silhouette.hpp"

#include <utility>

#include "constraints/pairs.hpp"
#include "data/columns.hpp"
#include "metrics/silhouette_scores.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// An exact score of more rows than this would take hours.
constexpr std::size_t kMostScoredRows = 5'000'000;

std::vector<Silhouette> checked_scores(const MatrixView& x,
                                       const std::vector<std::span<const Label>>& all_labels,
                                       const Pairs* pairs, const SilhouetteOptions& options,
                                       const RunOptions& run) {
  const std::size_t scored =
      options.sample_size == 0 ? x.rows : std::min(x.rows, options.sample_size);
  require(scored <= kMostScoredRows, "Scoring ", scored, " rows is past the limit of ",
          kMostScoredRows, ". Pass a smaller sample_size.");
  ThreadPool pool(run);
  const Table table(x, working_scaling(summarize(x, pool), false), pool);
  std::vector<Labeling> labelings;
  for (const std::span<const Label> labels : all_labels) {
    const std::string name =
        all_labels.size() == 1 ? "labels" : concat("labelings[", labelings.size(), "]");
    require(labels.size() == x.rows, name, " has ", labels.size(), " entries, but X has ", x.rows,
            " rows.");
    require(labelings.emplace_back(labels).k() >= 2, name,
            " holds only one cluster, but a silhouette compares at least 2.");
  }
  return score_labelings(table, labelings, pairs, options.sample_size, Random(run.random_state));
}

}  // namespace

Silhouette silhouette(const MatrixView& x, std::span<const Label> labels,
                      const SilhouetteOptions& options, const RunOptions& run) {
  return std::move(checked_scores(x, {labels}, nullptr, options, run)[0]);
}

std::vector<Silhouette> silhouettes(const MatrixView& x,
                                    const std::vector<std::span<const Label>>& labelings,
                                    const SilhouetteOptions& options, const RunOptions& run) {
  return checked_scores(x, labelings, nullptr, options, run);
}

Silhouette constrained_silhouette(const MatrixView& x, std::span<const Label> labels,
                                  const Pairs& pairs, const SilhouetteOptions& options,
                                  const RunOptions& run) {
  const Pairs clean = clean_pairs(pairs, x.rows);
  return std::move(checked_scores(x, {labels}, &clean, options, run)[0]);
}

}  // namespace kwise
