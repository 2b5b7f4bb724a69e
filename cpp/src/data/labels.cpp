#include "data/labels.hpp"

#include <algorithm>

#include "runtime/order.hpp"

namespace kwise {

Labeling::Labeling(std::span<const Label> any_labels)
    : labels(any_labels.begin(), any_labels.end()) {
  const auto [lowest, highest] = std::minmax_element(labels.begin(), labels.end());
  if (*lowest >= 0 && static_cast<std::size_t>(*highest) < labels.size()) {
    sizes.resize(static_cast<std::size_t>(*highest) + 1);
    for (const Label label : labels) ++sizes[static_cast<std::size_t>(label)];
    std::vector<Label> numbers(sizes.size());
    Label used = 0;
    for (std::size_t c = 0; c < sizes.size(); ++c) numbers[c] = sizes[c] > 0 ? used++ : 0;
    if (std::erase(sizes, 0) > 0) labels = take(numbers, labels);
    return;
  }
  std::vector<Label> names = labels;
  sort_unique(names);
  sizes.assign(names.size(), 0);
  for (Label& label : labels) {
    label = static_cast<Label>(std::lower_bound(names.begin(), names.end(), label) - names.begin());
    ++sizes[static_cast<std::size_t>(label)];
  }
}

std::vector<std::size_t> Labeling::sorted(const std::vector<std::size_t>& rows) const {
  std::vector<std::size_t> starts(k() + 1, 0);
  for (const std::size_t row : rows) ++starts[(*this)[row] + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::size_t> order(rows.size());
  for (const std::size_t row : rows) order[starts[(*this)[row]]++] = row;
  return order;
}

std::vector<Label> first_labels(std::size_t k) {
  std::vector<Label> labels(k);
  std::iota(labels.begin(), labels.end(), 0);
  return labels;
}

std::vector<std::size_t> label_sizes(std::span<const Label> labels, std::size_t k) {
  std::vector<std::size_t> sizes(k, 0);
  for (const Label label : labels) {
    if (label >= 0) ++sizes[static_cast<std::size_t>(label)];
  }
  return sizes;
}

std::vector<std::vector<std::size_t>> members_of(std::span<const Label> labels, std::size_t k) {
  std::vector<std::vector<std::size_t>> members(k);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (labels[i] >= 0) members[static_cast<std::size_t>(labels[i])].push_back(i);
  }
  return members;
}

std::size_t number_by_size(std::vector<Label>& labels, std::size_t k) {
  const std::vector<std::size_t> sizes = label_sizes(labels, k);
  std::vector<Label> names(k, 0);
  Label used = 0;
  for (const std::size_t c : order_by(k, [&](std::size_t i) { return ~sizes[i]; })) {
    if (sizes[c] > 0) names[c] = used++;
  }
  for (Label& label : labels) label = label < 0 ? -1 : names[static_cast<std::size_t>(label)];
  return static_cast<std::size_t>(used);
}

void apply(const FixedLabels& fixed, std::vector<Label>& labels, std::size_t first_row) {
  auto at = static_cast<std::size_t>(
      std::lower_bound(fixed.rows.begin(), fixed.rows.end(), first_row) - fixed.rows.begin());
  for (; at < fixed.rows.size() && fixed.rows[at] - first_row < labels.size(); ++at) {
    labels[fixed.rows[at] - first_row] = fixed.labels[at];
  }
}

void relabel(std::vector<Label>& labels, const std::vector<Label>& names, ThreadPool& pool) {
  pool.for_each(Chunks(labels.size(), 1), [&](Range range) {
    for (std::size_t i = range.begin; i < range.end; ++i)
      labels[i] = labels[i] < 0 ? -1 : names[static_cast<std::size_t>(labels[i])];
  });
}

}  // namespace kwise
