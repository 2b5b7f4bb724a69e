#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "model/predictor.hpp"
#include "preprocess/transform.hpp"

namespace kwise {

/// Labels a table's rows: the transforms in turn, and then the predictor.
///
/// Missing cells are integrated out: a row's probabilities are the mean of those of the imputer's
/// completions.
struct Classifier {
  Transforms transforms;
  std::shared_ptr<const Predictor> predictor;

  /// The number of columns after the first `steps` transforms.
  [[nodiscard]] std::size_t width(std::size_t steps) const;
  /// Sees each batch of rows before the last `spared` transforms, with its labels and the position
  /// of its first row. Those transforms must follow the imputer.
  struct Witness {
    std::size_t spared;
    std::function<void(Block, std::span<const Label>, std::size_t)> visit;
  };
  /// A row with no evidence gets -1.
  [[nodiscard]] std::vector<Label> predict(const MatrixView& x, ThreadPool& pool,
                                           const Witness& witness = {}) const;
  /// Calls visit(the probabilities of a batch, the position of its first row in `rows`).
  void for_probabilities(const MatrixView& x, Selection rows, ThreadPool& pool,
                         const std::function<void(Matrix, std::size_t)>& visit) const;
};

}  // namespace kwise
