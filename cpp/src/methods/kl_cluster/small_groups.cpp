#include "methods/kl_cluster/small_groups.hpp"

#include <utility>

#include "data/distinct.hpp"
#include "data/labels.hpp"
#include "kmeans/fit.hpp"
#include "kmeans/plus_plus.hpp"
#include "kmeans/uniform.hpp"

namespace kwise {

std::vector<Label> group_rows(const Sparse& histograms, const Matrix& coordinates,
                              std::size_t count, Random random, ThreadPool& pool) {
  std::vector<double> weights(histograms.rows());
  for (std::size_t i = 0; i < weights.size(); ++i)
    weights[i] = histograms.row(i).size() > 0 ? 1 : 0;
  const Table table(coordinates, unit_scaling(coordinates.cols), pool, weights);
  const QuantizedRows quantized(table);
  count = count_distinct(table, count);
  // Seeding takes a pass per seed, and with very many groups their start matters little.
  Matrix seeds =
      count <= 256 ? plus_plus_seeds(quantized, count, random) : random_seeds(table, count, random);
  std::vector<Label> labels = fit_from(quantized, std::move(seeds), {.max_iter = 15}).labels;
  for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = weights[i] > 0 ? labels[i] : -1;
  number_by_size(labels, count);
  return labels;
}

}  // namespace kwise
