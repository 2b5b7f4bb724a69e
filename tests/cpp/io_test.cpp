#include <filesystem>
#include <random>
#include <string>

#include "data.hpp"

namespace kwise::test {
namespace {

/// Test processes run side by side, so each has a name of its own.
std::filesystem::path temporary_file() {
  return std::filesystem::temp_directory_path() /
         ("kwise-test-" + std::to_string(std::random_device()()));
}

}  // namespace

TEST_CASE("a saved clustering gives the same answers") {
  const Matrix x = blobs(120);
  const std::filesystem::path path = temporary_file();
  for (const Clustering& result :
       {cluster(x, {{{0, 3}}, {{0, 1}}}), subkmeans(x, 3), qc_kmeans(x, 3)}) {
    save(result, path);
    const Clustering copy = load_clustering(path);
    CHECK(copy.method == result.method);
    CHECK(copy.labels == result.labels);
    CHECK(copy.pairs.must_link == result.pairs.must_link);
    CHECK(predict_proba(copy.model, x) == predict_proba(result.model, x));
    CHECK(is_outlier(copy.model, x) == is_outlier(result.model, x));
    CHECK(subspace(copy.model).components == subspace(result.model).components);
  }
  CHECK_THROWS_AS(load_kl_clustering(path), InvalidInput);
  std::filesystem::remove(path);
}

TEST_CASE("saved logs and couplings load, and damage is an error") {
  const std::filesystem::path path = temporary_file();
  const Ratings ratings(60);
  const KLClustering result = kl_cluster(ratings.log(), {.n_clusters = 3});
  save(result, path);
  CHECK(predict(load_kl_clustering(path).model, ratings.log()) ==
        predict(result.model, ratings.log()));

  const Coupling coupled = coupling(blobs(50));
  save(coupled, path);
  CHECK(load_coupling(path).means == coupled.means);
  std::filesystem::resize_file(path, std::filesystem::file_size(path) - 20);
  CHECK_THROWS_AS(load_coupling(path), InvalidInput);
  std::filesystem::remove(path);
  CHECK_THROWS_AS(save(coupled, path / "no folder"), std::filesystem::filesystem_error);
}

}  // namespace kwise::test
