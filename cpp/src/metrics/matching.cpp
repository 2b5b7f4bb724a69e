#include "metrics/matching.hpp"

#include <unordered_map>

#include "data/labels.hpp"
#include "runtime/order.hpp"

namespace kwise {

std::vector<std::size_t> matched_order(std::span<const Label> labels, std::size_t k,
                                       const FixedLabels& earlier) {
  std::unordered_map<std::size_t, std::size_t> overlaps;
  for (std::size_t i = 0; i < earlier.rows.size(); ++i) {
    const auto place = static_cast<std::size_t>(earlier.labels[i]);
    const auto cluster = static_cast<std::size_t>(labels[earlier.rows[i]]);
    if (place < k && cluster < k) ++overlaps[(place * k) + cluster];
  }
  std::vector<std::pair<std::size_t, std::size_t>> cells(overlaps.begin(), overlaps.end());
  std::ranges::sort(cells, {}, [](auto cell) { return std::pair(~cell.second, cell.first); });
  std::vector<std::size_t> order(k, k);
  std::vector<bool> placed(k, false);
  for (const auto& [cell, count] : cells) {
    if (order[cell / k] < k || placed[cell % k]) continue;
    order[cell / k] = cell % k;
    placed[cell % k] = true;
  }
  const std::vector<std::size_t> sizes = label_sizes(labels, k);
  std::size_t free = 0;
  for (const std::size_t cluster : order_by(k, [&](std::size_t c) { return ~sizes[c]; })) {
    if (placed[cluster]) continue;
    while (order[free] < k) ++free;
    order[free] = cluster;
  }
  return order;
}

}  // namespace kwise
