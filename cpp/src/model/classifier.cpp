#include "model/classifier.hpp"

#include "data/checks.hpp"
#include "preprocess/imputer.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// A batch of rows at the predictor's door.
struct Completed {
  Padded features;
  /// Its completions are features too.
  Alternatives alternatives;

  Completed(Padded rows, Steps steps, ThreadPool& pool) {
    const std::size_t at = imputer_position(steps);
    features = apply_steps(steps.first(at), std::move(rows), pool);
    if (at == steps.size()) return;
    alternatives = steps[at]->as_imputer()->complete(features);
    advance(steps.subspan(at + 1), pool);
  }

  void advance(Steps steps, ThreadPool& pool) {
    features = apply_steps(steps, std::move(features), pool);
    if (Matrix& others = alternatives.completions; others.rows > 0)
      others = apply_steps(steps, Padded(others), pool).matrix();
  }

  /// Calls visit(row, its probabilities) for each row that has several completions.
  template <class Visit>
  void for_uncertain(const Predictor& predictor, ThreadPool& pool, const Visit& visit) const {
    const std::vector<std::size_t>& rows = alternatives.rows;
    if (rows.empty()) return;
    const Matrix each = predictor.predict_proba(Table(alternatives.completions, pool));
    std::vector<double> mean(each.cols, 0.0);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      for (std::size_t c = 0; c < each.cols; ++c)
        mean[c] += alternatives.probabilities[i] * each(i, c);
      if (i + 1 < rows.size() && rows[i + 1] == rows[i]) continue;
      visit(rows[i], mean);
      std::ranges::fill(mean, 0.0);
    }
  }
};

}  // namespace

std::size_t Classifier::width(std::size_t steps) const {
  return steps < transforms.size() ? transforms[steps]->inputs() : predictor->inputs();
}

std::vector<Label> Classifier::predict(const MatrixView& x, ThreadPool& pool,
                                       const Witness& witness) const {
  require_columns(x, width(0));
  Steps steps = transforms;
  const Table table = scaled_table(x, steps, pool);
  if (steps.empty()) return predictor->predict(table);
  std::vector<Label> all = large_vector<Label>(x.rows, pool);
  for_batches(table, select(Range{0, x.rows}), steps, predictor->cost(),
              [&](Padded rows, std::size_t first) {
                Completed batch(std::move(rows), steps.first(steps.size() - witness.spared), pool);
                Padded earlier;
                if (witness.spared > 0) {
                  earlier = Padded(batch.features.matrix());
                  batch.advance(steps.last(witness.spared), pool);
                }
                std::ranges::copy(predictor->predict(Table(batch.features.block(), pool)),
                                  &all[first]);
                batch.for_uncertain(*predictor, pool, [&](std::size_t i, const auto& mean) {
                  all[first + i] = static_cast<Label>(argmax(mean));
                });
                for (const std::size_t i : batch.alternatives.empty) all[first + i] = -1;
                if (!witness.visit) return;
                witness.visit(witness.spared > 0 ? earlier : batch.features,
                              std::span(all).subspan(first, batch.features.rows()), first);
              });
  return all;
}

void Classifier::for_probabilities(const MatrixView& x, Selection rows, ThreadPool& pool,
                                   const std::function<void(Matrix, std::size_t)>& visit) const {
  Steps steps = transforms;
  const Table table = scaled_table(x, steps, pool);
  for_batches(table, rows, steps, predictor->cost(), [&](Padded cells, std::size_t first) {
    const Completed batch(std::move(cells), steps, pool);
    Matrix found = predictor->predict_proba(Table(batch.features.block(), pool));
    batch.for_uncertain(*predictor, pool, [&](std::size_t i, const auto& mean) {
      std::ranges::copy(mean, found.row(i).begin());
    });
    visit(std::move(found), first);
  });
}

}  // namespace kwise
