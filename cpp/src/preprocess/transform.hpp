#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "data/record.hpp"
#include "data/table.hpp"
#include "runtime/interface.hpp"

namespace kwise {

/// A fitted map from rows to rows: one step of a model.
class Transform : public Interface {
 public:
  [[nodiscard]] virtual std::size_t inputs() const = 0;
  [[nodiscard]] virtual std::size_t outputs() const = 0;
  /// What one row costs, in the units of `Chunks`.
  [[nodiscard]] virtual std::size_t cost() const { return inputs(); }
  /// Finite rows give finite rows, or a `BadColumn`.
  [[nodiscard]] virtual Padded apply(Padded rows, ThreadPool& pool) const = 0;
  /// Writes the type's name as "type", and all numbers.
  virtual void write(const Writer& field) const = 0;
  /// Not null if a `Table` can do the whole step as it reads.
  [[nodiscard]] virtual const Scaling* as_scaling() const { return nullptr; }
};

using Transforms = std::vector<std::shared_ptr<const Transform>>;
using Steps = std::span<const std::shared_ptr<const Transform>>;

Padded apply_steps(Steps steps, Padded rows, ThreadPool& pool);

/// Calls visit(a table of transformed rows, the position of its first row in `rows`) for batches
/// that stay in cache, in parallel. `cost` is what a visit costs per row. Throws if a row is not
/// finite.
void for_batches(const Table& table, Selection rows, Steps steps, std::size_t cost,
                 const std::function<void(const Table&, std::size_t)>& visit);

/// Joins what compute(transformed rows) returns, which is `width` values for each row of `x`. Where
/// the steps are one scaling, `compute` reads all of `x` where it lies.
template <class Compute>
auto map_rows(const MatrixView& x, Steps steps, ThreadPool& pool, std::size_t width,
              std::size_t cost, const Compute& compute) {
  const Scaling* scaling = steps.empty() ? nullptr : steps[0]->as_scaling();
  const Table table(x, scaling != nullptr ? *scaling : unit_scaling(x.cols), pool);
  steps = steps.subspan(scaling != nullptr ? 1 : 0);
  if (steps.empty()) return compute(table);
  using Value = std::invoke_result_t<Compute, const Table&>::value_type;
  std::vector<Value> all = large_vector<Value>(x.rows * width);
  for_batches(table, select(Range{0, x.rows}), steps, cost,
              [&](const Table& batch, std::size_t first) {
                std::ranges::copy(compute(batch), all.data() + (first * width));
              });
  return all;
}

}  // namespace kwise
