#include "kmeans/statistics.hpp"

#include <array>

#include "runtime/order.hpp"

namespace kwise {
namespace {

/// One set of labels under which rows are added (+1) or removed (-1).
struct Entry {
  const Label* labels;
  std::ptrdiff_t sign;
};

SufficientStatistics statistics(const Table& table, Selection rows, std::span<const Entry> entries,
                                Block reference) {
  const bool weighted = !table.weights().empty();
  const auto sum_range = [&](Range range) {
    SufficientStatistics part(reference.rows, reference.cols);
    std::array<double, Table::kMostSourceRows> weights{};
    table.scan(rows.slice(range.begin, range.size()), [&](const Source& source, std::size_t at) {
      const std::size_t first = range.begin + at;
      for (std::size_t i = 0; weighted && i < source.size(); ++i)
        weights[i] = table.weight(rows[first + i]);
      for (const auto [all_labels, sign] : entries) {
        const Label* labels = all_labels + first;
        kernels::add_offsets(source, labels, weighted ? weights.data() : nullptr,
                             static_cast<double>(sign), reference, part.offsets.data());
        for (std::size_t i = 0; i < source.size(); ++i) {
          const auto cluster = static_cast<std::size_t>(labels[i]);
          if (!weighted || weights[i] > 0) part.counts[cluster] += sign;
          if (weighted) part.weights[cluster] += static_cast<double>(sign) * weights[i];
        }
      }
    });
    if (!weighted) part.weights.assign(part.counts.begin(), part.counts.end());
    return part;
  };
  const std::size_t cost = rows.ids != nullptr ? table.scattered_row_cost() : table.row_cost();
  return table.pool().reduce(
      Chunks::for_sums(rows.count, cost, reference.rows * reference.stride()), sum_range,
      [](SufficientStatistics& total, const SufficientStatistics& part) { total += part; });
}

}  // namespace

void SufficientStatistics::operator+=(const SufficientStatistics& other) {
  offsets += other.offsets;
  add_to(weights, other.weights);
  add_to(counts, other.counts);
}

void Moves::add(std::size_t row, Label old_label, Label new_label) {
  rows.push_back(row);
  from.push_back(old_label);
  to.push_back(new_label);
}

SufficientStatistics sum_rows(const Table& table, const Label* labels, Block reference) {
  return statistics(table, select(Range{0, table.rows()}), std::array{Entry{labels, 1}}, reference);
}

SufficientStatistics sum_moves(const Table& table, const Moves& moves, Block reference) {
  const std::array entries{Entry{moves.from.data(), -1}, Entry{moves.to.data(), 1}};
  return statistics(table, select(moves.rows), entries, reference);
}

Partition::Partition(const Matrix& reference)
    : means{reference, std::vector<double>(reference.rows, 0.0)}, counts(reference.rows, 0) {}

void Partition::absorb(const SufficientStatistics& statistics) {
  auto& [centers, weights] = means;
  for (std::size_t c = 0; c < counts.size(); ++c) {
    counts[c] += statistics.counts[c];
    weights[c] = counts[c] > 0 ? weights[c] + statistics.weights[c] : 0.0;
    const double weight = weights[c];
    if (weight <= 0) continue;
    const std::span<const double> offset = statistics.offsets.row(c);
    const std::span<double> center = centers.row(c);
    for (std::size_t j = 0; j < center.size(); ++j) center[j] += offset[j] / weight;
  }
}

Partition partition_of(const Table& table, std::span<const Label> labels, std::size_t k) {
  // Sums about a member of each cluster keep their digits, as sums about the mean would.
  std::vector<std::size_t> members(k, 0);
  for (std::size_t row = 0; row < labels.size(); ++row)
    members[static_cast<std::size_t>(labels[row])] = row;
  Partition partition(table.gather(select(members)));
  partition.absorb(sum_rows(table, labels.data(), Padded(partition.means.centers)));
  return partition;
}

}  // namespace kwise
