#pragma once

#include <memory>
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
  /// A row with no evidence gets -1.
  [[nodiscard]] std::vector<Label> predict(const MatrixView& x, ThreadPool& pool) const;
  /// Calls visit(the probabilities of a batch, the position of its first row in `rows`).
  void for_probabilities(const MatrixView& x, Selection rows, ThreadPool& pool,
                         const std::function<void(Matrix, std::size_t)>& visit) const;
};

}  // namespace kwise
