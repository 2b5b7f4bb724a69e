#include "methods/kl_cluster/log.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <functional>
#include <numeric>

#include "methods/kl_cluster/value_kind.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostRows = 1'000'000'000;
/// A guess may decide this share of the entries. Ratings that are revised more often than they are
/// given are a guess too: they may be small quantities.
constexpr double kMostGuessedRepeats = 0.05;
constexpr double kMostRevisedRatings = 0.5;
constexpr const char* kNameTheRule =
    R"(Say what that means with duplicates="last", "sum" or "mean".)";
constexpr std::size_t kCheckEvery = std::size_t{1} << 20U;

void check_shape(const RatingLog& log) {
  require(log.n_rows <= kMostRows && log.n_items <= kMostRows, "The data has ", log.n_rows,
          " rows and ", log.n_items, " items, but the limit is ", kMostRows, " of each.");
  const std::size_t size = log.rows.size();
  require(log.items.size() == size && (log.values.empty() || log.values.size() == size),
          "The log's rows, items and values differ in length.");
}

void check_entries(const RatingLog& log, Range entries) {
  for (std::size_t e = entries.begin; e < entries.end; ++e) {
    if (log.rows[e] >= log.n_rows || log.items[e] >= log.n_items) {
      throw InvalidInput(concat("Entry ", e, " is the cell (", log.rows[e], ", ", log.items[e],
                                "), which lies outside the shape (", log.n_rows, ", ", log.n_items,
                                ")."));
    }
    if (!log.values.empty() && std::abs(log.values[e]) > 1e290) {
      throw BadColumn(
          std::isinf(log.values[e]) ? "an infinite value" : "a value past the limit of 1e290",
          log.items[e], log.rows[e], "Drop or replace it first.");
    }
  }
}

/// Checks the entries, and sorts them by their rows.
Sparse in_rows(const RatingLog& log, ThreadPool& pool) {
  const Chunks chunks(log.rows.size(), 4);
  std::atomic<bool> is_ready = !log.values.empty();
  pool.for_each(chunks, [&](Range entries) {
    check_entries(log, entries);
    if (!is_ready) return;
    const auto values = log.values.subspan(entries.begin, entries.size());
    const auto rows =
        log.rows.first(std::min(entries.end + 1, log.rows.size())).subspan(entries.begin);
    if (!std::ranges::is_sorted(rows) ||
        std::ranges::any_of(values, [](double x) { return std::isnan(x); }))
      is_ready = false;
  });
  if (!is_ready) {
    return sort_into_rows(log.n_rows, log.n_items, pool, [&](const auto& put) {
      for (std::size_t e = 0; e < log.rows.size(); ++e) {
        if (e % kCheckEvery == 0) pool.checkpoint();
        const double value = log.values.empty() ? 1.0 : log.values[e];
        if (!std::isnan(value)) put(log.rows[e], log.items[e], value);
      }
    });
  }
  Sparse a{{log.n_items, std::vector<std::size_t>(log.n_rows + 1), {}, {}}};
  pool.for_each(Chunks(a.starts.size(), 128), [&](Range rows) {
    for (std::size_t i = rows.begin; i < rows.end; ++i)
      a.starts[i] = static_cast<std::size_t>(std::lower_bound(log.rows.begin(), log.rows.end(), i) -
                                             log.rows.begin());
  });
  a.columns = large_copy(log.items, pool);
  a.values = large_copy(log.values, pool);
  return a;
}

/// Sorts a row by column, folds repeats into one entry, and returns its new length.
std::size_t settle_row(Sparse& a, std::size_t row, Duplicates policy,
                       std::vector<std::uint64_t>& keys, std::vector<double>& given) {
  const std::size_t size = a.row(row).size();
  std::uint32_t* columns = a.columns.data() + a.starts[row];
  double* values = a.values.data() + a.starts[row];
  if (std::adjacent_find(columns, columns + size, std::greater_equal<>()) == columns + size)
    return size;
  require(size <= UINT32_MAX, "Row ", row, " has more entries than the limit of ", UINT32_MAX, ".");
  keys.resize(size);
  given.assign(values, values + size);
  for (std::size_t e = 0; e < size; ++e) keys[e] = (std::uint64_t{columns[e]} << 32U) | e;
  std::sort(keys.begin(), keys.end());
  std::size_t length = 0;
  for (std::size_t e = 0; e < size; ++length) {
    const std::size_t first = e;
    const auto column = static_cast<std::uint32_t>(keys[e] >> 32U);
    for (; e < size && keys[e] >> 32U == column; ++e) {
      values[e] = given[static_cast<std::uint32_t>(keys[e])];
    }
    double value = values[e - 1];
    if (policy != Duplicates::last && e - first > 1) {
      std::sort(values + first, values + e);  // The order of a log's lines changes no bit of a sum.
      value = std::accumulate(values + first, values + e, 0.0);
    }
    if (policy == Duplicates::refuse && e - first > 1) {
      throw BadColumn("a repeated cell", column, row, kNameTheRule);
    }
    columns[length] = column;
    values[length] = policy == Duplicates::mean ? value / static_cast<double>(e - first) : value;
  }
  return length;
}

}  // namespace

LogRows sparse_rows(const RatingLog& log, Duplicates rule, Profile profile, ThreadPool& pool) {
  check_shape(log);
  Sparse a = in_rows(log, pool);
  const bool automatic = rule == Duplicates::automatic;
  const bool told_counts = profile == Profile::item_counts;
  ValueKind kind{.counts = told_counts, .adds = told_counts, .certain = true};
  if (profile == Profile::items || (automatic && profile == Profile::values)) {
    kind = value_kind(a.values, pool);
  }
  if (automatic) rule = kind.adds ? Duplicates::sum : Duplicates::last;

  std::vector<std::size_t> lengths(a.rows());
  pool.for_each(a.chunks(16), [&](Range range) {
    std::vector<std::uint64_t> keys;
    std::vector<double> given;
    for (std::size_t row = range.begin; row < range.end; ++row)
      lengths[row] = settle_row(a, row, rule, keys, given);
  });
  const std::size_t stored = a.columns.size();
  a.shorten_rows(lengths);
  const std::size_t repeats = stored - a.columns.size();

  const bool revised = !kind.adds && profile != Profile::item_ratings;
  const double most = !kind.certain ? kMostGuessedRepeats : revised ? kMostRevisedRatings : 1.0;
  require(!automatic || static_cast<double>(repeats) <= most * static_cast<double>(stored), repeats,
          " of the ", stored,
          " entries repeat a (row, item), and the values could be ratings, of which the last "
          "counts, or amounts, which add. ",
          kNameTheRule);
  const bool added = rule == Duplicates::sum && repeats > 0;
  return {std::move(a), kind.counts || added, repeats, rule, !automatic || kind.certain};
}

}  // namespace kwise
