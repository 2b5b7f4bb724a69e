#include "methods/kl_cluster/small_groups.hpp"

#include <utility>

#include "data/distinct.hpp"
#include "data/labels.hpp"
#include "kmeans/fit.hpp"
#include "kmeans/plus_plus.hpp"
#include "kmeans/uniform.hpp"

namespace kwise {

Labeling group_rows(const Matrix& coordinates, std::size_t count, Random random, ThreadPool& pool) {
  const Table table(coordinates, pool);
  const QuantizedRows quantized(table);
  count = count_distinct(table, count);
  // Seeding takes a pass per seed, and with very many groups their start matters little.
  Matrix seeds =
      count <= 256 ? plus_plus_seeds(quantized, count, random) : random_seeds(table, count, random);
  std::vector<Label> labels = fit_from(quantized, std::move(seeds), {.max_iter = 15}).labels;
  number_by_size(labels, count);
  return Labeling(labels);
}

}  // namespace kwise
