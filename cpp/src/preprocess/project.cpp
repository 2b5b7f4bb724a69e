#include "preprocess/project.hpp"

#include <cmath>

#include "data/checks.hpp"
#include "kernels/product.hpp"
#include "linalg/dense.hpp"
#include "runtime/large_vector.hpp"

namespace kwise {

Matrix project_rows(const Table& table, std::span<const double> origin, const Matrix& axes,
                    double unit) {
  const std::size_t m = axes.rows;
  // Any axis shows a row that is not finite, even one of zeros.
  const Padded projection(m == 0 ? Matrix(table.cols(), 1) : transposed(axes));
  Padded projected_origin(1, projection.cols());
  kernels::multiply(Padded(origin), projection, projected_origin.data());

  Matrix coordinates = large_matrix(table.rows(), m, table.pool());
  table.read_all(m * table.cols() / 8, [&](Block block, std::size_t first) {
    const std::size_t stride = padded(projection.cols());
    Buffer<double> cells(block.rows * stride);
    kernels::multiply(block, projection, cells.data());
    for (std::size_t i = 0; i < block.rows; ++i) {
      const double* projected = &cells[i * stride];
      if (!std::isfinite(projected[0])) require_finite(table.view(), {first + i, nullptr, 1});
      for (std::size_t j = 0; j < m; ++j) {
        coordinates(first + i, j) = (projected[j] - projected_origin.data()[j]) * unit;
      }
    }
  });
  return coordinates;
}

}  // namespace kwise
