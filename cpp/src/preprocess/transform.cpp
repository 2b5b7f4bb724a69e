#include "preprocess/transform.hpp"

#include <algorithm>
#include <utility>

#include "data/checks.hpp"
#include "kwise/errors.hpp"
#include "runtime/order.hpp"

namespace kwise {

Padded apply_steps(Steps steps, Padded rows, ThreadPool& pool) {
  for (const auto& step : steps) rows = step->apply(std::move(rows), pool);
  return rows;
}

std::vector<std::size_t> sources_of(Steps steps, std::size_t inputs) {
  std::vector<std::size_t> columns = positions(inputs);
  for (const auto& step : steps) {
    if (const std::vector<std::size_t> own = step->sources(); !own.empty())
      columns = take(columns, own);
  }
  return columns;
}

std::size_t imputer_position(Steps steps) {
  const auto is_imputer = [](const auto& step) { return step->as_imputer() != nullptr; };
  return static_cast<std::size_t>(std::ranges::find_if(steps, is_imputer) - steps.begin());
}

Table scaled_table(const MatrixView& x, Steps& steps, ThreadPool& pool) {
  const Scaling* scaling = steps.empty() ? nullptr : steps[0]->as_scaling();
  if (scaling == nullptr) return {x, pool};
  steps = steps.subspan(1);
  return {x, *scaling, pool};
}

void for_batches(const Table& table, Selection rows, Steps steps, std::size_t cost,
                 const std::function<void(Padded, std::size_t)>& visit) {
  constexpr std::size_t kBatch = 256;
  for (const auto& step : steps) cost += step->cost();
  const bool allow_missing = imputer_position(steps) < steps.size();
  ThreadPool::Stage stage(table.pool(), "new rows", rows.count);
  const Chunks chunks(rows.count, cost + table.row_cost(), (rows.count / kBatch) + 1);
  table.pool().for_each(chunks, [&](Range range) {
    for (std::size_t first = range.begin; first < range.end; first += kBatch) {
      const Selection batch = rows.slice(first, std::min(kBatch, range.end - first));
      Padded cells = load_finite(table, batch, allow_missing);
      try {
        visit(std::move(cells), first);
      } catch (const BadColumn& bad) {
        throw BadColumn(bad.problem, bad.column, batch[bad.row], bad.advice);
      }
      stage.advance(batch.count);
    }
  });
}

}  // namespace kwise
