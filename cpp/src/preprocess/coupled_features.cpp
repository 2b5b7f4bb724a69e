#include <algorithm>
#include <cmath>

#include "data/checks.hpp"
#include "kernels/product.hpp"
#include "kwise/errors.hpp"
#include "preprocess/coupling.hpp"
#include "preprocess/powers.hpp"
#include "runtime/large_vector.hpp"

namespace kwise {
namespace {

Matrix factorial_weighted(const Coupling& coupling) {
  Matrix weighted = coupling.matrix;
  double weight = 1;
  for (std::size_t a = 0; a < weighted.rows; ++a) {
    const std::size_t power = (a % coupling.degree) + 1;
    weight = power == 1 ? 1.0 : weight / static_cast<double>(power);
    for (double& cell : weighted.row(a)) cell *= weight;
  }
  return weighted;
}

[[noreturn]] void refuse_row(const Table& table, std::size_t row, Block powers,
                             std::size_t degree) {
  require_finite(table.view(), {row, nullptr, 1});
  const auto* largest =
      std::max_element(powers.data, powers.data + powers.cols,
                       [](double a, double b) { return std::abs(a) < std::abs(b); });
  throw BadColumn("a value whose powers overflow",
                  static_cast<std::size_t>(largest - powers.data) / degree, row,
                  "Rescale that column, or use a lower degree.");
}

}  // namespace

Matrix coupled_features(const Coupling& coupling, const MatrixView& x, bool standardize,
                        ThreadPool& pool) {
  require_columns(x, coupling.units.size());
  const std::size_t features = coupling.means.size();
  Scaling scaling = coupling.scaling;
  for (std::size_t j = 0; !standardize && j < x.cols; ++j) scaling.scale[j] *= coupling.units[j];
  const Table table(x, scaling, pool);
  const std::vector<double> offsets =
      standardize ? coupling.means : std::vector<double>(features, 0.0);
  const Padded map(standardize ? coupling.coefficients : factorial_weighted(coupling));

  Matrix out = large_matrix(x.rows, features, pool);
  ThreadPool::Stage stage(pool, "coupled features", x.rows);
  pool.for_each(Chunks(x.rows, features * ((features / 8) + 1), x.rows / 32), [&](Range range) {
    Padded cells(std::min(Table::kMostBlockRows, range.size()), features);
    read_powers(table, range, coupling.degree, offsets, [&](Block block, std::size_t first) {
      kernels::multiply(block, map, cells.data());
      for (std::size_t i = 0; i < block.rows; ++i) {
        // An infinite power reaches every feature, if only as infinity times zero.
        if (!std::isfinite(cells.row(i)[0]))
          refuse_row(table, first + i, block.slice(i, 1), coupling.degree);
        std::copy_n(cells.row(i).data(), features, out.row(first + i).data());
      }
      stage.advance(block.rows);
    });
  });
  return out;
}

Matrix transform(const Coupling& coupling, const MatrixView& x, bool standardize,
                 const RunOptions& run) {
  ThreadPool pool(run);
  return coupled_features(coupling, x, standardize, pool);
}

}  // namespace kwise
