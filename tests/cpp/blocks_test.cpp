#include <cmath>

#include "data.hpp"
#include "linalg/dense.hpp"

namespace kwise::test {

TEST_CASE("a table in two blocks gives the fit in memory") {
  const Matrix x = blobs(900);
  const BlockedTable blocked{2, [&](std::size_t block) {
                               return RowBlock{block == 0 ? MatrixView(x.values.data(), 100, 4)
                                                          : MatrixView(x.row(100).data(), 800, 4)};
                             }};

  SubKMeansOptions options{.start = first_rows(x, 5), .standardize = true};
  options.start(4, 0) = 500;
  const Clustering expected = subkmeans(x, 5, options);
  const BlockedClustering result = subkmeans(blocked, 5, options);
  CHECK(squared_distance(result.centers.values, expected.centers.values) < 1e-20);
  CHECK(result.sizes == expected.sizes);
  CHECK(same_partition(predict(cswkm(blocked, {}, {.k_range = {2, 3, 4}}).model, x), groups(900)));
  CHECK(cluster(blocked, {{{0, 300}}, {{0, 1}}}).fixed.rows == std::vector<std::size_t>{0, 1, 300});
}

}  // namespace kwise::test
