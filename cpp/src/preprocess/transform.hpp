#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "data/record.hpp"
#include "data/table.hpp"
#include "runtime/interface.hpp"
#include "runtime/large_vector.hpp"

namespace kwise {

class Imputer;

/// A fitted map from rows to rows: one step of a model.
class Transform : public Interface {
 public:
  [[nodiscard]] virtual std::size_t inputs() const = 0;
  [[nodiscard]] virtual std::size_t outputs() const = 0;
  /// What one row costs, in the units of `Chunks`.
  [[nodiscard]] virtual std::size_t cost() const { return inputs(); }
  /// Finite rows give finite rows, or a `BadColumn`. A step before an imputer passes NaN on.
  [[nodiscard]] virtual Padded apply(Padded rows, ThreadPool& pool) const = 0;
  /// For fitting: like `apply`, but at random where that would pile rows up on one value. Each row
  /// draws from the stream of its key.
  [[nodiscard]] virtual Padded draw(Padded rows, std::span<const std::size_t> /*keys*/,
                                    ThreadPool& pool) const {
    return apply(std::move(rows), pool);
  }
  /// The input that each output comes from; empty if they match in order, or are mixed.
  [[nodiscard]] virtual std::vector<std::size_t> sources() const { return {}; }
  /// Writes the type's name as "type", and all numbers.
  virtual void write(const Writer& field) const = 0;
  /// Not null if a `Table` can do the whole step as it reads.
  [[nodiscard]] virtual const Scaling* as_scaling() const { return nullptr; }
  [[nodiscard]] virtual const Imputer* as_imputer() const { return nullptr; }
};

using Transforms = std::vector<std::shared_ptr<const Transform>>;
using Steps = std::span<const std::shared_ptr<const Transform>>;

Padded apply_steps(Steps steps, Padded rows, ThreadPool& pool);

/// The column of the table that each output comes from, for steps that do not mix columns.
std::vector<std::size_t> sources_of(Steps steps, std::size_t inputs);

/// The position of the imputer, or the number of steps if there is none.
std::size_t imputer_position(Steps steps);

/// A table that does the first step as it reads, if that is a scaling. It takes that off `steps`.
Table scaled_table(const MatrixView& x, Steps& steps, ThreadPool& pool);

/// Calls visit(some rows, the position of the first in `rows`) for batches that stay in cache, in
/// parallel. The visit is to apply `steps`, and costs `cost` per row besides. Throws if a cell is
/// infinite, or missing with no imputer among the steps.
void for_batches(const Table& table, Selection rows, Steps steps, std::size_t cost,
                 const std::function<void(Padded, std::size_t)>& visit);

/// Joins what compute(transformed rows) returns, which is `width` values for each row of `x`. Where
/// the steps are one scaling, `compute` reads all of `x` where it lies.
template <class Compute>
auto map_rows(const MatrixView& x, Steps steps, ThreadPool& pool, std::size_t width,
              std::size_t cost, const Compute& compute) {
  const Table table = scaled_table(x, steps, pool);
  if (steps.empty()) return compute(table);
  using Value = std::invoke_result_t<Compute, const Table&>::value_type;
  std::vector<Value> all = large_vector<Value>(x.rows * width, pool);
  for_batches(table, select(Range{0, x.rows}), steps, cost, [&](Padded batch, std::size_t first) {
    batch = apply_steps(steps, std::move(batch), pool);
    std::ranges::copy(compute(Table(batch.block(), pool)), all.data() + (first * width));
  });
  return all;
}

}  // namespace kwise
