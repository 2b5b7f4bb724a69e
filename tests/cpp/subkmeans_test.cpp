#include <cmath>

#include "data.hpp"

namespace kwise::test {

TEST_CASE("subkmeans finds the groups from every start") {
  const Matrix x = blobs(300);
  for (const Init init : {Init::kmeans_plus_plus, Init::random, Init::density}) {
    const Clustering result = subkmeans(x, 3, {.init = init});
    CHECK(same_partition(result.labels, groups(300)));
    CHECK(predict(result.model, x) == result.labels);
    const Subspace found = subspace(result.model);
    CHECK(transform(result.model, found, x).cols == 2);
    CHECK(rotation(found).rows == 4);
    CHECK(predict_proba(result.model, x)(0, static_cast<std::size_t>(result.labels[0])) > 0.99);
    CHECK(is_outlier(result.model, Matrix(1, 4, 50.0))[0] == 1);
    CHECK(feature_importance(result).overall[0] > 0.9);
  }
}

TEST_CASE("subkmeans has the same bits on any number of threads, mapped or not") {
  const Matrix x = blobs(70'000, 5);
  MatrixView mapped = x;
  mapped.mapped = true;
  const SubKMeansOptions options{.n_init = 1, .max_iter = 8, .n_components = 2};
  const Matrix centers = subkmeans(x, 7, options, {.n_threads = 1}).centers;
  CHECK(subkmeans(x, 7, options, {.n_threads = 7}).centers == centers);
  CHECK(subkmeans(mapped, 7, options, {.n_threads = 2}).centers == centers);
}

TEST_CASE("fits ignore shift and scale") {
  for (const auto& [shift, scale] : {std::pair(1e9, 1.0), {0.0, 1e-12}, {0.0, 1e200}}) {
    Matrix x = blobs(150);
    for (double& cell : x.values) cell = (cell * scale) + shift;
    for (const Clustering& result :
         {subkmeans(x, 3), cswkm(x), cluster(x), qc_kmeans(x, 3, {.standardize = true})}) {
      CHECK(same_partition(result.labels, groups(150)));
      CHECK(predict(result.model, x) == result.labels);
    }
  }
}

TEST_CASE("bad tables and options are named") {
  Matrix x = blobs(150);
  const Model model = subkmeans(x, 3).model;
  CHECK_THROWS_WITH(subkmeans(Matrix(), 2), doctest::Contains("empty"));
  CHECK_THROWS_WITH(subkmeans(Matrix(9, 2), 2), doctest::Contains("only 1 distinct row"));
  CHECK_THROWS_WITH(subkmeans(x, 0), doctest::Contains("at least 1"));
  CHECK_THROWS_WITH(subkmeans(x, 3, {.start = Matrix(2, 4)}), doctest::Contains("(2, 4)"));
  CHECK_THROWS_WITH(predict(model, Matrix(2, 3)), doctest::Contains("3 columns"));
  CHECK_THROWS_WITH(cswkm(x, {{{0, 150}}, {}}), doctest::Contains("(0, 150)"));
  CHECK_THROWS_WITH(cluster(x, {{}, {{4, 4}}}), doctest::Contains("(4, 4)"));
  CHECK_THROWS_WITH(validate(Model()), doctest::Contains("damaged"));
  x(17, 2) = NAN;
  const doctest::Contains cause("1 missing value in column 2 (first at row 17)");
  CHECK_THROWS_WITH(subkmeans(x, 3), cause);
  CHECK(cluster(x).labels[17] >= 0);
  CHECK_THROWS_WITH(coupling(x), cause);
  CHECK_THROWS_WITH(density_seeds(x, 3), cause);
  CHECK_THROWS_WITH(cops(x), cause);
  CHECK_THROWS_WITH(silhouette(x, groups(150)), cause);
  CHECK_THROWS_WITH(predict(model, x), cause);
}

}  // namespace kwise::test
