#include "linalg/sparse.hpp"

#include <algorithm>
#include <numeric>

#include "kernels/product.hpp"
#include "linalg/dense.hpp"
#include "runtime/large_vector.hpp"

namespace kwise {

double Sparse::row_sum(std::size_t i) const {
  return std::accumulate(values.data() + starts[i], values.data() + starts[i + 1], 0.0);
}

void Sparse::shorten_rows(const std::vector<std::size_t>& lengths) {
  std::size_t size = 0;
  for (std::size_t i = 0; i < lengths.size(); ++i) {
    if (size != starts[i]) {
      std::copy_n(columns.data() + starts[i], lengths[i], columns.data() + size);
      std::copy_n(values.data() + starts[i], lengths[i], values.data() + size);
    }
    starts[i] = size;
    size += lengths[i];
  }
  starts.back() = size;
  columns.resize(size);
  values.resize(size);
}

Matrix to_dense(const SparseView& a, Range rows) {
  Matrix dense(rows.size(), a.cols);
  for (std::size_t i = rows.begin; i < rows.end; ++i) {
    for (std::size_t e = a.starts[i]; e < a.starts[i + 1]; ++e)
      dense(i - rows.begin, a.columns[e]) += a.values[e];
  }
  return dense;
}

Sparse take_rows(const Sparse& a, std::span<const std::size_t> rows) {
  Sparse found{{a.cols}};
  for (const std::size_t i : rows) found.starts.push_back(found.starts.back() + a.row(i).size());
  found.columns.resize(found.starts.back());
  found.values.resize(found.starts.back());
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const Range entries = a.row(rows[at]);
    std::copy_n(a.columns.data() + entries.begin, entries.size(),
                found.columns.data() + found.starts[at]);
    std::copy_n(a.values.data() + entries.begin, entries.size(),
                found.values.data() + found.starts[at]);
  }
  return found;
}

Sparse transposed(const Sparse& a, ThreadPool& pool) {
  return sort_into_rows(a.cols, a.rows(), pool, [&](const auto& put) {
    for (std::size_t i = 0; i < a.rows(); ++i) {
      if (i % 1024 == 0) pool.checkpoint();
      for (std::size_t e = a.starts[i]; e < a.starts[i + 1]; ++e)
        put(a.columns[e], static_cast<std::uint32_t>(i), a.values[e]);
    }
  });
}

void multiply_row(const Sparse& a, std::size_t i, Block b, double* out) {
  kernels::combine_rows(b, {a.columns.data() + a.starts[i], a.row(i).size()},
                        a.values.data() + a.starts[i], out);
}

Matrix product(const Sparse& a, const Matrix& b, ThreadPool& pool) {
  const Padded right = to_padded(b, pool);
  Matrix out = large_matrix(a.rows(), b.cols, pool);
  pool.for_each(a.chunks(b.cols), [&](Range range) {
    Padded row(1, b.cols);
    for (std::size_t i = range.begin; i < range.end; ++i) {
      multiply_row(a, i, right, row.data());
      row.copy_to(out, i);
    }
  });
  return out;
}

Matrix pool_rows(const Sparse& a, std::span<const Label> labels, std::size_t k, ThreadPool& pool) {
  Matrix sums = large_matrix(k, a.cols, pool);
  pool.for_each(Chunks(k, (a.columns.size() / k) + 1, 8), [&](Range clusters) {
    for (std::size_t i = 0; i < a.rows(); ++i) {
      const auto c = static_cast<std::size_t>(labels[i]);
      if (c >= clusters.begin && c < clusters.end) a.add_row(i, 1, sums.row(c));
    }
  });
  return sums;
}

}  // namespace kwise
