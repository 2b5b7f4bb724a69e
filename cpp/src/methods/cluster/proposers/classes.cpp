#include "methods/cluster/proposers/classes.hpp"

#include "kmeans/quick.hpp"
#include "linalg/dense.hpp"
#include "methods/cluster/proposers/guided_em.hpp"
#include "methods/cluster/proposers/proposer.hpp"
#include "methods/cluster/tuning.hpp"

namespace kwise {

Hypothesis fit_latent_classes(const Sample& sample, const MixedRows& rows, const Labeling& start) {
  const auto m_step = [&](const Matrix& responsibilities, std::span<const double> weights) {
    const LatentClasses classes(rows, responsibilities, weights);
    return Components{classes.left_out(responsibilities, weights),
                      [classes](Range points) { return classes.log_densities(points); }};
  };
  return guided_em(sample, start, m_step, rows.weights.size(), 15);
}

Tasks propose_classes(const Brief& brief) {
  if (!brief.space->is_mixed()) return {};
  const Sample& sample = *brief.sample;
  Tasks tasks;
  const std::size_t most = std::min(sample.core / 20, tuning::kMostClasses);
  for (std::size_t k = tuning::kFirstMixtures + 2; k <= most && brief.given.empty(); k += k / 5) {
    tasks.emplace_back([&brief, &sample, k] {
      const Fit fit = quick_kmeans(first_rows(brief.space->z, sample.core), k, 2,
                                   brief.random.stream(k), sample.pool());
      return Hypotheses{fit_latent_classes(sample, brief.space->mixed_rows, Labeling(fit.labels))};
    });
  }
  return tasks;
}

}  // namespace kwise
