#include <algorithm>
#include <cmath>

#include "constraints/pairs.hpp"
#include "data/checks.hpp"
#include "data/distinct.hpp"
#include "data/labels.hpp"
#include "kwise/monitor.hpp"
#include "kwise/subkmeans.hpp"
#include "methods/cluster/sparse_table.hpp"
#include "methods/cluster/tuning.hpp"
#include "metrics/matching.hpp"
#include "model/parts.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// A small table keeps more than half, since few rows are taken for noise. So do the paired rows,
/// of whose pairs only a quarter would be left.
std::vector<std::size_t> subsample(const Clustering& result, Random random) {
  const auto n = static_cast<double>(result.labels.size());
  const auto most = static_cast<double>(
      std::max(tuning::kFirstPoints, tuning::kPointsPerCluster * result.n_clusters()));
  const double share = std::clamp(std::min(n / 2, most), std::min(0.8 * n, 100.0), n) / n;
  std::vector<std::size_t> paired = paired_rows(result.pairs);
  if (static_cast<double>(paired.size()) > most) paired.clear();
  std::vector<std::size_t> rows;
  for (std::size_t i = 0; i < result.labels.size(); ++i) {
    const double chance = position_of(i, paired) < paired.size() ? 0.9 : share;
    if (random.uniform() < chance && result.labels[i] >= 0) rows.push_back(i);
  }
  return rows;
}

std::vector<Label> refit(const Clustering& result, Matrix rows, const Pairs& pairs,
                         ClusterOptions options, const RunOptions& run) {
  const bool by_kmeans = result.method != "cluster";
  if (by_kmeans) rows = model_features(result.model, rows, run);
  ThreadPool pool(run);
  // A subsample may have fewer distinct rows than there are to be clusters.
  const std::size_t distinct = count_distinct(Table(rows, pool), result.n_clusters());
  if (by_kmeans) return subkmeans(rows, distinct, {}, run).labels;
  if (distinct < result.n_clusters()) options.k_range = {distinct};
  options.previous.clear();
  return cluster(rows, pairs, options, run).labels;
}

}  // namespace

std::vector<double> stability(const Clustering& result, const MatrixView& x,
                              const ClusterOptions& options, std::size_t n_refits,
                              const RunOptions& run) {
  require_table(x);
  require(x.rows == result.labels.size(), "X has ", x.rows, " rows, but the result has ",
          result.labels.size(), " labels. Pass the table that was clustered.");
  require(n_refits > 0 && n_refits <= 10'000, "n_refits must be from 1 to 10,000.");
  const std::size_t k = result.n_clusters();
  ThreadPool pool(run);
  ThreadPool::Stage stage(pool, "refits", n_refits);
  const Table table(x, pool);
  const Random random(run.random_state);
  const auto overlaps = pool.map(n_refits, [&](std::size_t r) {
    std::vector<double> best(k, std::nan(""));
    const std::vector<std::size_t> rows = subsample(result, random.stream(r));
    if (rows.size() < 2) return best;
    const RunOptions alone{random.at(r), 1, [&](const Progress&) {
                             pool.checkpoint();
                             return true;
                           }};
    const std::vector<Label> before = take(result.labels, rows);
    const std::vector<Label> after =
        refit(result, table.gather(select(rows)), pairs_within(result.pairs, rows), options, alone);
    const std::vector<std::size_t> old_sizes = label_sizes(before, k);
    const std::vector<std::size_t> new_sizes = label_sizes(after, rows.size());
    for (const auto& [c, other, both] : overlaps_of(before, after)) {
      best[c] = std::fmax(best[c], static_cast<double>(both) /
                                       static_cast<double>(old_sizes[c] + new_sizes[other] - both));
    }
    stage.advance();
    return best;
  });
  std::vector<double> means;
  for (std::size_t c = 0; c < k; ++c) {
    std::vector<double> own;
    own.reserve(overlaps.size());
    for (const std::vector<double>& each : overlaps) own.push_back(each[c]);
    own = observed(own);
    means.push_back(own.empty() ? std::nan("") : sum_of(own) / static_cast<double>(own.size()));
  }
  return means;
}

std::vector<double> stability(const Clustering& result, const SparseView& x,
                              const ClusterOptions& options, std::size_t n_refits,
                              const RunOptions& run) {
  require(result.method == "cluster", "Only cluster takes a sparse table.");
  const Factored table(x, options, run);
  return stability(result, table.rows, table.options, n_refits, run);
}

}  // namespace kwise
