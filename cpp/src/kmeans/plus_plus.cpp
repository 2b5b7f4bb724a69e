#include "kmeans/plus_plus.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "kmeans/d2_sampler.hpp"

namespace kwise {

Matrix plus_plus_seeds(const QuantizedRows& quantized, std::size_t k, Random random) {
  const Table& table = quantized.table();
  const std::size_t trials = 2 + static_cast<std::size_t>(std::log(static_cast<double>(k)));
  const std::size_t sample_size = std::max<std::size_t>(3000, 24 * k);
  ThreadPool::Stage stage(table.pool(), "seeding", k);

  D2Sampler all(quantized);
  std::vector<std::size_t> seeds{all.draw(random)};
  const auto add_seeds = [&](D2Sampler& sampler, double least_cost) {
    do {
      seeds.push_back(sampler.add_best_of(trials, random));
      stage.advance();
    } while (seeds.size() < k && sampler.cost() >= least_cost);
  };
  for (std::size_t counted = 0; seeds.size() < k;) {
    all.add(std::span(seeds).subspan(counted));
    counted = seeds.size();
    if (table.rows() <= 2 * sample_size) {
      add_seeds(all, 0);
    } else {
      // A group with some share of the remaining cost has at least a quarter of it in the sample.
      D2Sampler sample = all.sample(sample_size, random);
      add_seeds(sample, sample.cost() / 4);
    }
  }
  return table.gather(select(seeds));
}

}  // namespace kwise
