#include "metrics/silhouette_scores.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "metrics/silhouette_distances.hpp"
#include "metrics/silhouette_weights.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kFewestPerCluster = 8;

/// For each labeling, its ascending sample: the first rows of one shared shuffle, and then further
/// ones until every cluster has a few. Within a cluster that is a simple random sample.
std::vector<std::vector<std::size_t>> draw_samples(const std::vector<Labeling>& labelings,
                                                   std::size_t sample_size, Random random) {
  std::vector<std::size_t> shuffled = positions(labelings[0].labels.size());
  random.shuffle(shuffled);
  std::vector<std::vector<std::size_t>> samples;
  for (const Labeling& labeling : labelings) {
    std::vector<std::size_t> wanted = labeling.sizes;
    for (std::size_t& count : wanted) count = std::min(count, kFewestPerCluster);
    std::size_t lacking = labeling.k();
    std::vector<std::size_t>& sample = samples.emplace_back();
    for (std::size_t i = 0; i < sample_size || lacking > 0; ++i) {
      std::size_t& missing = wanted[labeling[shuffled[i]]];
      if (i < sample_size || missing > 0) sample.push_back(shuffled[i]);
      if (missing == 1) --lacking;
      if (missing > 0) --missing;
    }
    std::sort(sample.begin(), sample.end());
  }
  return samples;
}

double silhouette_of(Separation s) {
  const double larger = std::max(s.within, s.between);
  return larger > 0 ? (s.between - s.within) / larger : 0.0;
}

/// The stratified estimate of the mean of `samples`, and its standard error.
void estimate(Silhouette& result, const Labeling& labeling,
              const std::vector<std::size_t>& sample) {
  std::vector<double> counts(labeling.k(), 0.0);
  std::vector<double> means(labeling.k(), 0.0);
  std::vector<double> squares(labeling.k(), 0.0);
  for (const std::size_t row : sample) {
    const std::size_t c = labeling[row];
    const double gap = result.samples[row] - means[c];
    means[c] += gap / ++counts[c];
    squares[c] += gap * (result.samples[row] - means[c]);
  }
  double variance = 0;
  for (std::size_t c = 0; c < labeling.k(); ++c) {
    const auto size = static_cast<double>(labeling.sizes[c]);
    const double share = size / static_cast<double>(labeling.labels.size());
    result.score += share * means[c];
    if (counts[c] == size) continue;
    variance += share * share * (1 - (counts[c] / size)) * squares[c] / (counts[c] - 1) / counts[c];
  }
  result.error = std::sqrt(variance);
}

}  // namespace

std::vector<Silhouette> score_labelings(const Table& table, const std::vector<Labeling>& labelings,
                                        const Pairs* pairs, std::size_t sample_size,
                                        Random random) {
  if (labelings.empty()) return {};
  const std::size_t n = table.rows();
  std::vector<std::vector<std::size_t>> samples;
  std::vector<std::size_t> targets;
  if (sample_size == 0 || sample_size >= n) {
    targets = positions(n);
  } else {
    samples = draw_samples(labelings, sample_size, random);
    for (const auto& sample : samples) append(targets, sample);
    sort_unique(targets);
  }
  const auto found = separations(table, labelings, targets);
  const auto distances = pairs != nullptr ? pair_distances(table, *pairs) : std::vector<double>();

  std::vector<Silhouette> results(labelings.size());
  table.pool().run_fits(labelings.size(), n, [&](std::size_t l) {
    const Labeling& labeling = labelings[l];
    const std::vector<std::size_t>& sample = samples.empty() ? targets : samples[l];
    std::optional<PairWeights> weights;
    if (pairs != nullptr) weights.emplace(labeling, *pairs, distances);
    std::vector<double>& values = results[l].samples;
    values.assign(n, std::numeric_limits<double>::quiet_NaN());
    std::size_t at = 0;
    for (const std::size_t row : sample) {
      while (targets[at] != row) ++at;
      if (labeling.sizes[labeling[row]] == 1) {
        values[row] = 0;
      } else if (weights) {
        values[row] = weights->weight(row) *
                      std::max(0.0, silhouette_of(weights->penalized(row, found[l][at])));
      } else {
        values[row] = silhouette_of(found[l][at]);
      }
    }
    estimate(results[l], labeling, sample);
  });
  return results;
}

}  // namespace kwise
