#include <cmath>

#include "algebra/algebra.hpp"
#include "data.hpp"

namespace kwise::test {

TEST_CASE("a table in two blocks gives the fit in memory") {
  const Matrix x = blobs(900);
  const MatrixView head(x.values.data(), 100, 4);
  const MatrixView tail(x.row(100).data(), 800, 4);
  BlockedTable blocked{900, summarize_block(head),
                       [&](const std::vector<std::size_t>& rows, std::vector<double>&) {
                         return take_rows(x, rows);
                       },
                       [&](const StepRequest& request) {
                         StepSums sums = kmeans_step(head, 0, request);
                         merge(sums, kmeans_step(tail, 100, request), request);
                         return sums;
                       }};
  merge(blocked.columns, summarize_block(tail));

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
