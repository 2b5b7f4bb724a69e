#include "methods/kl_cluster/histograms.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "methods/kl_cluster/value_classes.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// Half the mean distance of a rating from its row's mean: about a third of ratings are then near.
double near_width(const Sparse& ratings, ThreadPool& pool) {
  const double total = pool.reduce(
      ratings.chunks(4),
      [&](Range rows) {
        double sum = 0;
        for (std::size_t i = rows.begin; i < rows.end; ++i) {
          const double mean = row_mean(ratings, i);
          for (std::size_t e = ratings.starts[i]; e < ratings.starts[i + 1]; ++e)
            sum += std::abs(ratings.values[e] - mean);
        }
        return sum;
      },
      [](double& sum, double part) { sum += part; });
  return 0.5 * total / static_cast<double>(ratings.values.size());
}

double typical_count(const std::vector<double>& values) {
  std::vector<double> sample = evenly_spaced(values, 100'000);
  std::erase_if(sample, [](double value) { return value <= 0; });
  return sample.empty() ? 1.0 : quantile(std::move(sample), 0.5);
}

std::size_t count_values(Sparse& a, std::size_t row, const std::vector<double>& edges,
                         std::vector<double>& counts) {
  const Range entries = a.row(row);
  for (std::size_t e = entries.begin; e < entries.end; ++e) {
    // A search without branches: the values are in no order that could be predicted.
    std::size_t bin = 0;
    for (std::size_t width = counts.size(); width > 1; width -= width / 2) {
      bin += edges[bin + (width / 2)] <= a.values[e] ? width / 2 : 0;
    }
    ++counts[bin];
  }
  std::size_t end = entries.begin;
  for (std::size_t bin = 0; bin < counts.size(); ++bin) {
    if (counts[bin] == 0) continue;
    a.columns[end] = static_cast<std::uint32_t>(bin);
    a.values[end++] = std::exchange(counts[bin], 0.0);
  }
  return end - entries.begin;
}

std::size_t count_items(Sparse& a, std::size_t row, const Binning& binning) {
  const Range entries = a.row(row);
  const double mean = row_mean(a, row);
  const double near = binning.scale + (1e-12 * std::abs(mean));
  std::size_t e = entries.begin;
  for (; e < entries.end && a.columns[e] < binning.n_items; ++e) {
    const double value = std::exchange(a.values[e], weight_of(a.values[e], binning));
    if (binning.profile == Profile::item_ratings) {
      // A strong opinion weighs more than a mild one; an ordinary one weighs about 1.
      if (binning.scale > 0)
        a.values[e] = std::clamp(std::abs(value - mean) / (2 * binning.scale), 0.5, 3.0);
      a.columns[e] =
          (3 * a.columns[e]) + (value >= mean - near ? 1U : 0U) + (value > mean + near ? 1U : 0U);
    }
  }
  if (e > entries.begin || entries.size() == 0) return e - entries.begin;
  // A row of unseen items has values all the same, so it keeps an entry that weighs nothing.
  a.columns[e] = 0;
  a.values[e] = 0;
  return 1;
}

}  // namespace

double row_mean(const Sparse& ratings, std::size_t row) {
  return ratings.row_sum(row) /
         static_cast<double>(std::max<std::size_t>(ratings.row(row).size(), 1));
}

double weight_of(double value, const Binning& binning) {
  if (binning.profile != Profile::item_counts || value == binning.scale) return 1;
  return value > 0 ? std::log2(1 + std::min(value / binning.scale, 1e100)) : 0.0;
}

Binning choose_binning(const LogRows& log, const KLClusterOptions& options, ThreadPool& pool) {
  const Sparse& ratings = log.cells;
  Binning binning{options.profile, {}, 1.0, ratings.cols};
  if (options.profile == Profile::values) {
    binning.edges = value_edges(ratings.values, options, pool);
    return binning;
  }
  if (options.profile == Profile::items) {
    binning.profile = log.counts ? Profile::item_counts : Profile::item_ratings;
  }
  binning.scale = binning.profile == Profile::item_counts ? typical_count(ratings.values)
                                                          : near_width(ratings, pool);
  return binning;
}

Sparse to_histograms(Sparse ratings, const Binning& binning, ThreadPool& pool) {
  const bool by_value = binning.profile == Profile::values;
  std::vector<std::size_t> lengths(ratings.rows());
  pool.for_each(ratings.chunks(8), [&](Range range) {
    std::vector<double> counts(by_value ? binning.n_bins() : 0, 0.0);
    for (std::size_t row = range.begin; row < range.end; ++row) {
      lengths[row] = by_value ? count_values(ratings, row, binning.edges, counts)
                              : count_items(ratings, row, binning);
    }
  });
  ratings.shorten_rows(lengths);
  ratings.cols = binning.n_bins();
  return ratings;
}

double match_dispersion(Sparse& histograms) {
  std::vector<double> pooled(histograms.cols, 0.0);
  for (std::size_t i = 0; i < histograms.rows(); ++i) histograms.add_row(i, 1, pooled);
  const double total = sum_of(pooled);
  double chi_square = -total;
  double rows = 0;
  for (std::size_t i = 0; i < histograms.rows(); ++i) {
    const double share = histograms.row_sum(i) / total;
    rows += share > 0 ? 1 : 0;
    for (std::size_t e = histograms.starts[i]; e < histograms.starts[i + 1]; ++e) {
      const double value = histograms.values[e];
      if (value > 0) chi_square += value * value / (share * pooled[histograms.columns[e]]);
    }
  }
  const auto bins = static_cast<double>(
      std::count_if(pooled.begin(), pooled.end(), [](double sum) { return sum > 0; }));
  if (rows < 2 || bins < 2) return 1;
  // Cells that mostly just say "once" vary less than counts only because an item cannot be picked
  // twice, and one of them is hardly more evidence than one pick.
  const double singles = static_cast<double>(std::ranges::count(histograms.values, 1.0)) /
                         static_cast<double>(histograms.values.size());
  const double dispersion =
      std::max(chi_square / ((rows - 1) * (bins - 1)), singles > 0.6 ? 0.8 : 0.01);
  for (double& value : histograms.values) value /= dispersion;
  return dispersion;
}

}  // namespace kwise
