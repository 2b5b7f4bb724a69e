#include "methods/cluster/sample.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "linalg/dense.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"

namespace kwise {

Matrix Sample::values(std::span<const std::size_t> points, Range columns, bool dequantized) const {
  MatrixView view = table->view();
  const auto cell_size =
      static_cast<std::ptrdiff_t>(view.scalar == Scalar::float32 ? sizeof(float) : sizeof(double));
  view.data = static_cast<const std::byte*>(view.data) +
              (static_cast<std::ptrdiff_t>(columns.begin) * view.col_stride * cell_size);
  view.cols = columns.size();
  const auto part = [&](const std::vector<double>& all) {
    return std::vector(all.data() + columns.begin, all.data() + columns.end);
  };
  const Table some(view, {part(table->scaling().shift), part(table->scaling().scale)}, pool());
  Matrix found = some.gather(select(take(rows, points)));
  for (std::size_t j = 0; j < found.cols && dequantized; ++j) {
    if (plan->schema.is_category(columns.begin + j)) continue;
    const auto [step, spike, reach, share] = dithers[columns.begin + j];
    const Random noise = Random(0).stream(columns.begin + j);
    for (std::size_t i = 0; i < found.rows && (step > 0 || reach != 0); ++i) {
      const double draw = noise.stream(points[i]).uniform();
      found(i, j) += (found(i, j) == spike ? reach * draw : 0.0) + (step * share * (draw - 0.5));
    }
  }
  return found;
}

Matrix Sample::filled(std::span<const std::size_t> points, Range columns) const {
  Matrix found = values(points, columns, false);
  if (!plan->is_plain) fill_missing(found, std::span(plan->means).subspan(columns.begin));
  return found;
}

Matrix Sample::transformed(std::span<const std::size_t> points, Steps transforms,
                           bool dequantized) const {
  const std::size_t d = table->cols();
  const std::size_t batch = std::clamp<std::size_t>((std::size_t{1} << 16U) / d, 8, 256);
  Matrix found =
      large_matrix(points.size(), transforms.empty() ? d : transforms.back()->outputs(), pool());
  std::size_t cost = table->scattered_row_cost();
  for (const auto& step : transforms) cost += step->cost();
  pool().for_each(Chunks(points.size(), cost), [&](Range range) {
    for (std::size_t first = range.begin; first < range.end; first += batch) {
      const auto some = points.subspan(first, std::min(batch, range.end - first));
      Padded cells(values(some, {0, d}, dequantized));
      for (const auto& step : transforms)
        cells = dequantized ? step->draw(std::move(cells), some, pool())
                            : step->apply(std::move(cells), pool());
      cells.copy_to(found, first);
    }
  });
  return found;
}

Matrix Sample::transformed(Steps transforms, bool dequantized) const {
  return transformed(positions(size()), transforms, dequantized);
}

void Sample::for_columns(
    const std::vector<std::size_t>& points,
    const std::function<void(std::size_t, std::span<const double>)>& visit) const {
  for (const Range run : column_runs(points.size())) {
    const Matrix columns = transposed(values(points, run, false));
    pool().for_each(Chunks(run.size(), 32 * points.size()), [&](Range range) {
      for (std::size_t j = range.begin; j < range.end; ++j) {
        if (const std::vector<double> cells = observed(columns.row(j)); !cells.empty())
          visit(run.begin + j, cells);
      }
    });
  }
}

std::size_t Sample::column_points() const {
  if (plan->is_embedding()) return 250;
  return std::max<std::size_t>((std::size_t{1} << 21U) / table->cols(), 500);
}

std::vector<Range> Sample::column_runs(std::size_t points) const {
  const std::size_t d = table->cols();
  const std::size_t width = std::clamp<std::size_t>((std::size_t{1} << 19U) / points, 8, 256);
  const std::size_t count = (d + width - 1) / width;
  std::vector<Range> runs(count);
  for (std::size_t i = 0; i < count; ++i) runs[i] = {i * d / count, (i + 1) * d / count};
  return runs;
}

std::vector<bool> Sample::are_paired() const {
  std::vector<bool> found(size(), false);
  for (const Answer& answer : answers) found[answer.pair.first] = found[answer.pair.second] = true;
  return found;
}

std::vector<Label> Sample::previous_labels() const {
  if (plan->options.previous.empty()) return {};
  std::vector<Label> labels = take(plan->options.previous, rows);
  for (Label& label : labels) label = std::max(label, -1);
  return labels;
}

std::vector<std::size_t> Sample::paired_points() const {
  std::vector<std::size_t> points;
  for (const Answer& answer : answers) append(points, {answer.pair.first, answer.pair.second});
  sort_unique(points);
  return points;
}

void Sample::set_answers(const Pairs& pairs) {
  const std::vector<std::size_t> points = order_by(core, [&](std::size_t i) { return rows[i]; });
  answers =
      evenly_spaced(answers_of(pairs_within(pairs, take(rows, points))), tuning::kMostAnswers);
  for (auto& [pair, same] : answers)
    std::tie(pair.first, pair.second) = std::minmax(points[pair.first], points[pair.second]);
}

void Sample::keep(const std::vector<std::size_t>& points) {
  std::vector<std::size_t> places(size(), size());
  for (std::size_t i = 0; i < points.size(); ++i) places[points[i]] = i;
  for (auto& [pair, same] : answers)
    std::tie(pair.first, pair.second) = std::minmax(places[pair.first], places[pair.second]);
  std::erase_if(answers, [&](const Answer& answer) { return answer.pair.second == size(); });
  std::ranges::sort(answers, {},
                    [](const Answer& answer) { return std::pair(answer.pair, answer.same); });
  rows = take(rows, points);
  core = std::min(size(), tuning::kCorePoints + paired_points().size());
}

}  // namespace kwise
