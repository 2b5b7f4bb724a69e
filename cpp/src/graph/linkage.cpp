#include "graph/linkage.hpp"

#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "data/labels.hpp"
#include "kwise/kl_cluster.hpp"
#include "runtime/require.hpp"

namespace kwise {

void require_tree(const Matrix& linkage_matrix, std::span<const Label> leaves) {
  require(linkage_matrix.cols == 4, "A linkage matrix has 4 columns.");
  const std::size_t count = linkage_matrix.rows + 1;
  std::vector<bool> merged(2 * count, false);
  for (std::size_t i = 0; i < linkage_matrix.rows; ++i) {
    for (const double child : linkage_matrix.row(i).first(2)) {
      require(child >= 0 && child < static_cast<double>(count + i) &&
                  !merged[static_cast<std::size_t>(child)] && std::isfinite(linkage_matrix(i, 2)),
              "The linkage matrix is damaged.");
      merged[static_cast<std::size_t>(child)] = true;
    }
  }
  for (const Label leaf : leaves)
    require(leaf >= -1 && std::cmp_less(leaf, count), "A row's leaf is not in the tree.");
}

std::vector<Label> cut(const Matrix& linkage_matrix, std::span<const Label> leaves, std::size_t k) {
  const std::size_t count = linkage_matrix.rows + 1;
  require(k >= 1 && k <= count, "k is ", k, ", but the tree can be cut into 1 to ", count,
          " clusters.");
  require_tree(linkage_matrix, leaves);
  std::vector<Label> tops((2 * count) - k);
  std::iota(tops.begin(), tops.end(), 0);
  for (std::size_t i = count - k; i-- > 0;) {
    for (const double child : linkage_matrix.row(i).first(2))
      tops[static_cast<std::size_t>(child)] = tops[count + i];
  }
  std::vector<Label> labels(leaves.begin(), leaves.end());
  for (Label& label : labels) label = label < 0 ? -1 : tops[static_cast<std::size_t>(label)];
  number_by_size(labels, tops.size());
  return labels;
}

}  // namespace kwise
