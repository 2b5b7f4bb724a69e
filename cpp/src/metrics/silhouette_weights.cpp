#include "metrics/silhouette_weights.hpp"

#include <algorithm>
#include <cmath>

#include "constraints/pairs.hpp"
#include "linalg/dense.hpp"

namespace kwise {

std::vector<double> pair_distances(const Table& table, const Pairs& pairs) {
  std::vector<std::size_t> ends;
  for_each_pair(pairs,
                [&](Pair pair, bool) { ends.insert(ends.end(), {pair.first, pair.second}); });
  std::vector<double> distances(pairs.size());
  table.pool().for_each(Chunks(pairs.size(), 8 * table.row_cost()), [&](Range range) {
    // Blocks hold an even number of rows, so no pair is split between two.
    table.read(select(ends).slice(2 * range.begin, 2 * range.size()), [&](Block block,
                                                                          std::size_t at) {
      for (std::size_t i = 0; i < block.rows; i += 2) {
        distances[range.begin + ((at + i) / 2)] =
            std::sqrt(squared_distance({block.row(i), block.cols}, {block.row(i + 1), block.cols}));
      }
    });
  });
  return distances;
}

PairWeights::PairWeights(const Labeling& labeling, const Pairs& pairs,
                         const std::vector<double>& distances)
    : labeling_(&labeling), rows_(labeling.labels.size()), clusters_(labeling.k()) {
  auto distance = distances.begin();
  for_each_pair(pairs, [&](Pair pair, bool must) {
    const bool together = labeling[pair.first] == labeling[pair.second];
    const double kept = together == must ? 1.0 : 0.0;
    overall_.add(kept);
    clusters_[labeling[pair.first]].add(kept);
    if (!together) clusters_[labeling[pair.second]].add(kept);
    for (const std::size_t row : {pair.first, pair.second}) {
      RowRecord& record = rows_[row];
      record.kept.add(kept);
      if (together != must) {
        (must ? record.broken_must_distance : record.broken_cannot_distance).add(*distance);
      }
    }
    ++distance;
  });
}

Separation PairWeights::penalized(std::size_t row, Separation plain) const {
  return {std::max(plain.within, rows_[row].broken_must_distance.value_or(plain.within)),
          std::min(plain.between, rows_[row].broken_cannot_distance.value_or(plain.between))};
}

double PairWeights::weight(std::size_t row) const {
  return overall_.value_or(1) * rows_[row].kept.value_or(clusters_[(*labeling_)[row]].value_or(1));
}

}  // namespace kwise
