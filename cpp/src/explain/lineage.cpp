#include <algorithm>

#include "data/labels.hpp"
#include "explain/checks.hpp"
#include "kwise/monitor.hpp"
#include "metrics/matching.hpp"
#include "runtime/order.hpp"

namespace kwise {

std::vector<Change> lineage(std::span<const Label> previous, std::span<const std::size_t> sizes,
                            std::span<const Label> labels, std::size_t k) {
  require_row_labels(previous, labels.size(), sizes.size());
  require_row_labels(labels, labels.size(), k);
  const std::vector<std::size_t> old_rows = label_sizes(previous, sizes.size());
  const std::vector<std::size_t> new_rows = label_sizes(labels, k);
  const double growth = sum_of(old_rows) / std::max(sum_of(sizes), 1.0);
  std::vector<Overlap> cells = overlaps_of(previous, labels);
  std::erase_if(cells, [&](const Overlap& cell) {
    return 5 * static_cast<double>(old_rows[cell.first]) <
           growth * static_cast<double>(sizes[cell.first]);
  });
  const auto is_child = [&](const Overlap& cell) { return 2 * cell.rows > new_rows[cell.second]; };
  const auto is_heir = [&](const Overlap& cell) { return 2 * cell.rows > old_rows[cell.first]; };
  std::vector<std::vector<Overlap>> children(sizes.size());
  std::vector<std::vector<Overlap>> parents(k);
  for (const Overlap& cell : cells) {
    if (is_child(cell)) children[cell.first].push_back(cell);
    if (is_heir(cell)) parents[cell.second].push_back(cell);
  }

  std::vector<Change> changes;
  std::vector<bool> old_told(sizes.size(), false);
  std::vector<bool> new_told(k, false);
  const auto tell = [&](Fate fate, std::span<const Overlap> parts) {
    const auto [first, second, rows] = parts[0];
    Change change{
        fate,
        {},
        {},
        static_cast<double>(rows) / static_cast<double>(old_rows[first] + new_rows[second] - rows)};
    for (const Overlap& part : parts) {
      if (change.before.empty() || fate == Fate::merged) change.before.push_back(part.first);
      if (change.after.empty() || fate == Fate::split) change.after.push_back(part.second);
      old_told[part.first] = new_told[part.second] = true;
    }
    changes.push_back(std::move(change));
  };
  for (const auto& parts : children) {
    if (parts.size() > 1) tell(Fate::split, parts);
  }
  for (const auto& parts : parents) {
    if (parts.size() > 1) tell(Fate::merged, parts);
  }
  for (const Overlap& cell : cells) {
    if (!old_told[cell.first] && !new_told[cell.second] && (is_child(cell) || is_heir(cell)))
      tell(Fate::carried_on, {&cell, 1});
  }
  for (std::size_t c = 0; c < k; ++c) {
    if (!new_told[c]) changes.push_back({Fate::came, {}, {c}});
  }
  for (std::size_t c = 0; c < sizes.size(); ++c) {
    if (!old_told[c]) changes.push_back({Fate::went, {c}, {}});
  }
  std::ranges::sort(changes, {}, [](const Change& change) {
    return std::tie(change.fate, change.before, change.after);
  });
  return changes;
}

}  // namespace kwise
