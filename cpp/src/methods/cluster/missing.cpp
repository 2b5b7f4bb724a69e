#include "methods/cluster/missing.hpp"

#include <cmath>

#include "kmeans/quick.hpp"
#include "linalg/dense.hpp"
#include "linalg/eigensolver.hpp"
#include "methods/cluster/tuning.hpp"
#include "preprocess/imputer.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// The share of a column's variance that no component or factor may explain.
constexpr double kLeastUnexplained = 0.01;

/// Whether each output of the steps comes from a column that is used.
std::vector<bool> used_outputs(const Sample& sample, Steps steps) {
  std::vector<bool> used;
  for (const std::size_t j : sources_of(steps, sample.table->cols()))
    used.push_back(sample.plan->schema.is_used(j));
  return used;
}

/// Draws each column's component means together by as much as chance would set them apart (James
/// and Stein), so that a column of noise is no evidence. Returns the columns' variances.
std::vector<double> shrink_means(Matrix& means, const Matrix& rows, const Labeling& components) {
  const std::vector<double> overall = column_means(rows);
  const auto n = static_cast<double>(rows.rows);
  const auto count = static_cast<double>(components.k());
  std::vector<double> total(rows.cols, 0.0);
  std::vector<double> within(rows.cols, 0.0);
  for (std::size_t i = 0; i < rows.rows; ++i) {
    for (std::size_t j = 0; j < rows.cols; ++j) {
      total[j] += std::pow(rows(i, j) - overall[j], 2) / n;
      within[j] += std::pow(rows(i, j) - means(components[i], j), 2) / std::max(n - count, 1.0);
    }
  }
  for (std::size_t c = 0; c < means.rows; ++c) {
    for (std::size_t j = 0; j < rows.cols; ++j) {
      const double between = std::max(total[j] - within[j], 0.0);
      const double error = (within[j] / static_cast<double>(components.sizes[c])) + 1e-200;
      means(c, j) = overall[j] + ((means(c, j) - overall[j]) * between / (between + error));
    }
  }
  return total;
}

/// The maximisation step, from complete rows and their components. The factors are the principal
/// axes of the standardised residuals that stand above those of noise.
FactorMixture fit_factor_mixture(const Matrix& rows, const Labeling& components,
                                 const std::vector<bool>& used, ThreadPool& pool) {
  const std::size_t d = rows.cols;
  FactorMixture mixture{label_means(rows, components.labels, components.k()),
                        {},
                        std::vector<Label>(components.k(), 0)};
  for (const std::size_t size : components.sizes)
    mixture.log_weights.push_back(std::log(static_cast<double>(size)));
  const std::vector<double> total = shrink_means(mixture.means, rows, components);
  const std::vector<std::size_t> some = evenly_spaced(positions(rows.rows), tuning::kFitPoints);
  const auto n = static_cast<double>(some.size());
  Matrix residuals = take_rows(rows, some);
  std::vector<double> scales(d, 0.0);
  for (std::size_t i = 0; i < some.size(); ++i) {
    for (std::size_t j = 0; j < d; ++j) {
      residuals(i, j) -= mixture.means(components[some[i]], j);
      scales[j] += std::pow(residuals(i, j), 2) / n;
    }
  }
  std::vector<double> inverses(d);
  for (std::size_t j = 0; j < d; ++j) {
    scales[j] = std::sqrt(scales[j] + (kLeastUnexplained * total[j]) + 1e-30);
    inverses[j] = used[j] ? 1 / (scales[j] * std::sqrt(n)) : 0.0;
  }
  const std::size_t most = std::min(tuning::kImputerFactors, d);
  const Spectrum axes = leading_axes(scaled_columns(std::move(residuals), inverses), most, pool);
  // Probabilistic PCA (Tipping and Bishop, 1999), up to the edge of Marchenko and Pastur's law.
  const auto columns = static_cast<double>(std::ranges::count(used, true));
  const double edge = std::pow(1 + std::sqrt(columns / n), 2);
  double noise = 1;
  std::size_t q = 0;
  for (double left = columns; q < axes.values.size() && static_cast<double>(q + 1) < columns &&
                              axes.values[q] > edge * noise;
       ++q) {
    left -= axes.values[q];
    noise = std::max(left, 0.0) / (columns - static_cast<double>(q + 1));
  }
  mixture.loadings = Matrix(d, std::max<std::size_t>(q, 1));
  for (std::size_t j = 0; j < d; ++j) {
    double left = 1;
    for (std::size_t a = 0; a < q; ++a) {
      const double loading = axes.vectors(a, j) * std::sqrt(std::max(axes.values[a] - noise, 0.0));
      mixture.loadings(j, a) = loading * scales[j];
      left -= loading * loading;
    }
    mixture.variances.push_back(used[j] ? std::max(left, kLeastUnexplained) * scales[j] * scales[j]
                                        : 0.0);
  }
  return mixture;
}

}  // namespace

std::shared_ptr<const Transform> search_imputer(const Sample& sample, Steps steps) {
  constexpr std::uint64_t kRounds = 8;
  ThreadPool& pool = sample.pool();
  const std::vector<bool> used = used_outputs(sample, steps);
  const std::size_t affordable = std::max<std::size_t>((std::size_t{1} << 20U) / used.size(), 300);
  const bool has_holes = sample.plan->has_holes || sample.plan->schema.has_categories();
  const Matrix with_holes =
      sample.transformed(evenly_spaced(positions(sample.size()),
                                       has_holes ? std::min(affordable, tuning::kFirstPoints) : 16),
                         steps, true);
  Matrix rows = with_holes;
  std::vector<double> means;
  const Matrix columns = transposed(rows);
  for (std::size_t j = 0; j < columns.rows; ++j) {
    const std::vector<double> cells = observed(columns.row(j));
    means.push_back(sum_of(cells) / std::max(static_cast<double>(cells.size()), 1.0));
  }
  fill_missing(rows, means);
  Labeling components(std::vector<Label>(rows.rows, 0));
  auto imputer = std::make_shared<Imputer>(fit_factor_mixture(rows, components, used, pool));
  for (std::uint64_t round = 0; round < kRounds && sample.plan->has_holes; ++round) {
    if (round == 2) {
      const std::size_t count =
          std::clamp<std::size_t>(rows.rows / tuning::kImputerRows, 1, tuning::kImputerComponents);
      Padded expected = imputer->apply(Padded(with_holes), pool);
      components = Labeling(quick_kmeans(expected.matrix(), count, 1, Random(0), pool, 5).labels);
    } else {
      rows = with_holes;
      components = Labeling(imputer->draw_all(rows, round, pool));
    }
    imputer = std::make_shared<Imputer>(fit_factor_mixture(rows, components, used, pool));
  }
  return imputer;
}

std::shared_ptr<const Transform> cluster_imputer(const Sample& sample, Steps steps,
                                                 const ClusterCells& cells) {
  const std::size_t at = imputer_position(steps);
  const std::vector<bool> used = used_outputs(sample, steps.first(at));
  const std::size_t each =
      std::max<std::size_t>((std::size_t{1} << 19U) / used.size() / cells.groups.k(), 4);
  std::vector<std::size_t> points;
  for (const auto& members : members_of(cells.groups.labels, cells.groups.k()))
    append(points, evenly_spaced(members, each));
  FactorMixture mixture =
      fit_factor_mixture(sample.transformed(points, steps.first(at + 1), true),
                         Labeling(take(cells.groups.labels, points)), used, sample.pool());
  for (std::size_t c = 0; c < cells.groups.k(); ++c)
    mixture.log_weights[c] = std::log(static_cast<double>(cells.groups.sizes[c]));
  mixture.labels = cells.clusters;
  return std::make_shared<Imputer>(std::move(mixture));
}

}  // namespace kwise
