#include "metrics/silhouette_cells.hpp"

#include <algorithm>
#include <utility>

#include "runtime/order.hpp"

namespace kwise {
namespace {

/// A partition of the runs, and the labelings that are constant on each of its cells.
struct Group {
  std::vector<std::uint32_t> cell_of_run;
  std::size_t cell_count = 1;
  std::vector<std::size_t> members;
};

Group refined(Group group, const Labeling& labeling, const std::vector<std::size_t>& run_rows) {
  constexpr std::uint32_t kUnseen = ~std::uint32_t{0};
  std::vector<std::uint32_t> ids(group.cell_count * labeling.k(), kUnseen);
  group.cell_count = 0;
  for (std::size_t run = 0; run < run_rows.size(); ++run) {
    std::uint32_t& id = ids[(group.cell_of_run[run] * labeling.k()) + labeling[run_rows[run]]];
    if (id == kUnseen) id = static_cast<std::uint32_t>(group.cell_count++);
    group.cell_of_run[run] = id;
  }
  return group;
}

std::vector<Group> form_groups(const std::vector<Labeling>& labelings,
                               const std::vector<std::size_t>& coarse_first,
                               const std::vector<std::size_t>& run_rows) {
  // More cells mean fewer groups, but they must stay in cache and cheap to add up.
  const std::size_t most_cells = std::clamp<std::size_t>(run_rows.size() / 24, 32, 512);
  std::vector<Group> groups;
  for (const std::size_t l : coarse_first) {
    Group joined;
    if (!groups.empty() && labelings[l].k() <= most_cells) {
      joined = refined(groups.back(), labelings[l], run_rows);
    }
    if (!joined.members.empty() && joined.cell_count <= most_cells) {
      groups.back() = std::move(joined);
    } else {
      groups.push_back(
          refined({std::vector<std::uint32_t>(run_rows.size(), 0), 1, {}}, labelings[l], run_rows));
    }
    groups.back().members.push_back(l);
  }
  return groups;
}

}  // namespace

Cells::Cells(const std::vector<Labeling>& labelings)
    : order_(positions(labelings[0].labels.size())), readings_(labelings.size()) {
  const auto coarse_first =
      order_by(labelings.size(), [&](std::size_t l) { return labelings[l].k(); });
  for (auto l = coarse_first.rbegin(); l != coarse_first.rend(); ++l)
    order_ = labelings[*l].sorted(order_);

  std::vector<std::size_t> run_rows;
  for (std::size_t begin = 0; begin < order_.size(); begin = ends_.back()) {
    const auto in_run = [&](std::size_t at) {
      return std::all_of(labelings.begin(), labelings.end(), [&](const Labeling& labeling) {
        return labeling[order_[at]] == labeling[order_[begin]];
      });
    };
    std::size_t end = begin + 1;
    while (end < std::min(order_.size(), begin + kLongestRun) && in_run(end)) ++end;
    run_rows.push_back(order_[begin]);
    ends_.push_back(end);
  }

  const std::vector<Group> groups = form_groups(labelings, coarse_first, run_rows);
  groups_ = groups.size();
  cells_.resize(run_rows.size() * groups_);
  for (std::size_t g = 0; g < groups_; ++g) {
    const Group& group = groups[g];
    for (const std::size_t l : group.members) {
      readings_[l] = {cell_count_, std::vector<std::uint32_t>(group.cell_count)};
    }
    for (std::size_t run = 0; run < run_rows.size(); ++run) {
      const std::uint32_t cell = group.cell_of_run[run];
      cells_[(run * groups_) + g] = static_cast<std::uint32_t>(cell_count_ + cell);
      for (const std::size_t l : group.members) {
        readings_[l].clusters[cell] = static_cast<std::uint32_t>(labelings[l][run_rows[run]]);
      }
    }
    cell_count_ += group.cell_count;
  }
}

}  // namespace kwise
