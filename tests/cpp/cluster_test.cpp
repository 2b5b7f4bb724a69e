#include <algorithm>
#include <cmath>

#include "data.hpp"
#include "runtime/random.hpp"

namespace kwise::test {

TEST_CASE("cluster joins the groups that known labels join") {
  const Matrix x = blobs(240, 40, 4);
  std::vector<Label> truth = groups(240, 4);
  for (Label& label : truth) label /= 2;
  std::vector<Label> known(240, -1);
  std::copy_n(truth.begin(), 24, known.begin());
  const Pairs pairs = pairs_from_labels(known);
  const Clustering result = cluster(x, pairs, {.min_clusters = 2}, {.n_threads = 3});
  REQUIRE(result.n_clusters() == 2);
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < 240; ++i)
    wrong += (result.labels[i] == result.labels[0]) != (truth[i] == 0) ? 1U : 0U;
  CHECK(wrong < 8);
  CHECK(result.violated_pairs.empty());
  CHECK(subspace(result.model).components.rows == 1);
  CHECK_NOTHROW(validate(result.model));
  CHECK(suggest_pairs(x, 5, pairs).size() == 5);
}

TEST_CASE("cluster reads directions, and its result can be cut") {
  Matrix x = blobs(300, 40, 4);
  for (std::size_t i = 0; i < x.rows; ++i) {
    x(i, 39) += i % 4 == 0 ? 10 : 0;
    for (double& cell : x.row(i)) cell *= static_cast<double>(1 + (i % 7));
  }
  const Clustering result = cluster(x, {}, {.metric = Metric::cosine});
  CHECK(same_partition(result.labels, groups(300, 4)));
  CHECK(std::ranges::max(cut(result, 9)) == 8);
  CHECK_THROWS_AS(cut(subkmeans(x, 2), 3), InvalidInput);
}

TEST_CASE("cluster takes categories, holes and ids") {
  Matrix x = blobs(300, 6, 3);
  const std::vector<Label> truth = groups(300, 3);
  for (std::size_t i = 0; i < x.rows; ++i) {
    x(i, 3) = 100.0 * (i % 10 == 0 ? 7 : truth[i]);
    x(i, 4) = static_cast<double>(i);
    if (i % 7 == 0) x(i, i % 4) = std::nan("");
  }
  std::vector<Column> columns(6);
  columns[3].kind = ColumnKind::category;
  columns[5].weight = 0;
  const Clustering result = cluster(x, {}, {.columns = columns}, {.n_threads = 3});
  CHECK(result.n_clusters() == 3);
  CHECK(predict(result.model, x) == result.labels);
  CHECK(result.ignored[4] == Ignored::id);
  CHECK(result.ignored[5] == Ignored::unweighted);
  CHECK(result.categories.at(0).codes == std::vector<double>{0, 100, 200, 700});
  CHECK(result.centers(static_cast<std::size_t>(result.labels[1]), 3) == 100);
  CHECK(feature_importance(result).overall[3] > 0.5);
  CHECK(predict(result.model, Matrix(1, 6, std::nan("")))[0] == -1);
  CHECK_THROWS_AS(cluster(x, {}, {.columns = std::vector<Column>(6, {.weight = 0})}),
                  NoUsableColumn);
}

TEST_CASE("cluster takes sparse rows") {
  SparseMatrix x{300};
  Random random(0);
  for (std::size_t i = 0; i < 150; ++i) {
    for (int word = 0; word < 20; ++word)
      x.columns.push_back(static_cast<std::uint32_t>((100 * (i % 3)) + random.below(40)));
    x.starts.push_back(x.columns.size());
  }
  x.values.assign(x.columns.size(), 1.0);
  const Clustering result = cluster(x, {}, {}, {.n_threads = 3});
  CHECK(same_partition(result.labels, groups(150, 3)));
  CHECK(predict(result.model, x) == result.labels);
  CHECK(column_loadings(result.model, subspace(result.model)).cols == 300);
  x.columns[5] = 300;
  CHECK_THROWS_AS(cluster(x), InvalidInput);
}

TEST_CASE("cluster answers one cluster for noise") {
  CHECK(cluster(blobs(200, 3, 1)).n_clusters() == 1);
}

TEST_CASE("cluster works on the smallest tables") {
  for (std::size_t n = 1; n < 14; ++n) {
    const Matrix x = blobs(n, 1 + (n % 3));
    CHECK(cluster(x).labels.size() == n);
    CHECK(cluster(x, {}, {.k_range = {n}}).n_clusters() == n);
    CHECK(suggest_pairs(x, 1000).size() == n * (n - 1) / 2);
    if (n > 2) CHECK(cluster(x, {{{0, 1}}, {{1, 2}}}).n_clusters() > 1);
  }
}

}  // namespace kwise::test
