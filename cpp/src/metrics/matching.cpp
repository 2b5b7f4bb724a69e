#include "metrics/matching.hpp"

#include <set>
#include <tuple>
#include <unordered_map>

#include "data/labels.hpp"
#include "runtime/order.hpp"

namespace kwise {

namespace {

std::vector<Overlap> one_to_one(const std::vector<Overlap>& overlaps) {
  std::set<std::size_t> firsts;
  std::set<std::size_t> seconds;
  std::vector<Overlap> matches;
  for (const Overlap& cell : overlaps) {
    if (firsts.contains(cell.first) || !seconds.insert(cell.second).second) continue;
    firsts.insert(cell.first);
    matches.push_back(cell);
  }
  return matches;
}

}  // namespace

std::vector<Overlap> overlaps_of(std::span<const Label> first, std::span<const Label> second) {
  std::unordered_map<std::size_t, std::size_t> counts;
  for (std::size_t i = 0; i < first.size(); ++i) {
    if (first[i] >= 0 && second[i] >= 0)
      ++counts[(static_cast<std::size_t>(first[i]) << 32U) + static_cast<std::size_t>(second[i])];
  }
  std::vector<Overlap> cells;
  cells.reserve(counts.size());
  for (const auto& [key, rows] : counts) cells.push_back({key >> 32U, key & 0xffffffffU, rows});
  std::ranges::sort(cells, {},
                    [](Overlap cell) { return std::tuple(~cell.rows, cell.first, cell.second); });
  return cells;
}

double matched_share(std::span<const Label> first, std::span<const Label> second) {
  std::size_t rows = 0;
  for (const Overlap& match : one_to_one(overlaps_of(first, second))) rows += match.rows;
  return static_cast<double>(rows) / static_cast<double>(first.size());
}

std::vector<std::size_t> matched_order(std::span<const Label> labels, std::size_t k,
                                       const FixedLabels& earlier) {
  std::vector<Overlap> cells = overlaps_of(earlier.labels, take(labels, earlier.rows));
  std::erase_if(cells, [&](const Overlap& cell) { return cell.first >= k; });
  std::vector<std::size_t> order(k, k);
  std::vector<bool> placed(k, false);
  for (const Overlap& match : one_to_one(cells)) {
    order[match.first] = match.second;
    placed[match.second] = true;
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
