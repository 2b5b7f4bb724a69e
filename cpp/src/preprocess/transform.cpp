#include "preprocess/transform.hpp"

#include <algorithm>
#include <utility>

#include "data/checks.hpp"
#include "kwise/errors.hpp"

namespace kwise {

Padded apply_steps(Steps steps, Padded rows, ThreadPool& pool) {
  for (const auto& step : steps) rows = step->apply(std::move(rows), pool);
  return rows;
}

void for_batches(const Table& table, Selection rows, Steps steps, std::size_t cost,
                 const std::function<void(const Table&, std::size_t)>& visit) {
  constexpr std::size_t kBatch = 256;
  ThreadPool& pool = table.pool();
  for (const auto& step : steps) cost += step->cost();
  ThreadPool::Stage stage(pool, "new rows", rows.count);
  const auto transformed = [&](Selection batch) {
    Padded cells = load_finite(table, batch);
    try {
      return apply_steps(steps, std::move(cells), pool);
    } catch (const BadColumn& bad) {
      throw BadColumn(bad.problem, bad.column, batch[bad.row], bad.advice);
    }
  };
  const Chunks chunks(rows.count, cost + table.row_cost(), (rows.count / kBatch) + 1);
  pool.for_each(chunks, [&](Range range) {
    for (std::size_t first = range.begin; first < range.end; first += kBatch) {
      const Padded batch = transformed(rows.slice(first, std::min(kBatch, range.end - first)));
      visit(Table(batch.block(), pool), first);
      stage.advance(batch.rows());
    }
  });
}

}  // namespace kwise
