#include <algorithm>
#include <map>

#include "kwise/cluster.hpp"
#include "runtime/random.hpp"

namespace kwise {

Pairs pairs_from_labels(std::span<const Label> known_labels) {
  std::map<Label, std::size_t> numbers;
  std::vector<std::vector<std::size_t>> classes;
  for (std::size_t row = 0; row < known_labels.size(); ++row) {
    if (known_labels[row] < 0) continue;
    const auto [entry, is_new] = numbers.try_emplace(known_labels[row], classes.size());
    if (is_new) classes.emplace_back();
    classes[entry->second].push_back(row);
  }
  // All pairs would be quadratic. Each row gets two mates and a few rows of other classes, taken in
  // turn, so that small classes still meet every other one.
  constexpr std::size_t kMostOthers = 32;
  Pairs pairs;
  Random random(0);
  const std::size_t others = classes.empty() ? 0 : classes.size() - 1;
  for (std::size_t c = 0; c < classes.size(); ++c) {
    std::vector<std::size_t> rows = classes[c];
    random.shuffle(rows);
    const std::size_t per_row =
        std::max<std::size_t>(2, (std::min(others, kMostOthers) + rows.size() - 1) / rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      for (std::size_t step = 1; step < std::min<std::size_t>(rows.size(), 3); ++step) {
        pairs.must_link.push_back({rows[i], rows[(i + step) % rows.size()]});
      }
      for (std::size_t turn = i * per_row; others > 0 && turn < (i + 1) * per_row; ++turn) {
        const std::vector<std::size_t>& other = classes[(c + 1 + (turn % others)) % classes.size()];
        pairs.cannot_link.push_back({rows[i], other[random.below(other.size())]});
      }
    }
  }
  return pairs;
}

}  // namespace kwise
