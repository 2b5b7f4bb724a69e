#include <cmath>

#include "data.hpp"

namespace kwise::test {

TEST_CASE("cops finds blobs") {
  CHECK(cops(blobs(600, 2)).n_clusters == 3);
  std::vector<float> values;
  for (const Label group : groups(60)) values.push_back(static_cast<float>(group * group));
  CHECK(cops(MatrixView(values.data(), 60, 1)).labels == groups(60));
}

TEST_CASE("kl_cluster finds the groups and their number with either profile") {
  const Ratings ratings(450);
  for (const Profile profile : {Profile::values, Profile::item_ratings}) {
    const KLClustering result = kl_cluster(ratings.log(), {.profile = profile});
    CHECK(same_partition(result.labels, groups(450)));
    CHECK(predict(result.model, ratings.log()) == result.labels);
    const auto unrefined =
        kl_cluster(ratings.log(), {.n_clusters = 3, .profile = profile, .refine = false});
    CHECK(cut(result.linkage_matrix, result.leaves, 3) == unrefined.labels);
    CHECK_NOTHROW(validate(result.model));
    CHECK(predict_proba(result.model, ratings.log())(
              7, static_cast<std::size_t>(result.labels[7])) > 0.5);
    const KLClustering many =
        kl_cluster(ratings.log(), {.n_clusters = 9, .profile = profile}, {.n_threads = 3});
    CHECK(many.sizes.size() == 9);
    if (profile != Profile::values) CHECK(top_items(many, 2).at(0).at(0).lift > 1);
  }
}

TEST_CASE("the merge tree has the same bits on any number of threads") {
  const Ratings ratings(3000);
  const KLClusterOptions options{.value_edges = {1.5, 2.5, 3.5}, .refine = false};
  CHECK(kl_cluster(ratings.log(), options, {.n_threads = 1}).linkage_matrix ==
        kl_cluster(ratings.log(), options, {.n_threads = 4}).linkage_matrix);
}

TEST_CASE("a corrupt log is an error, and a tiny one works") {
  Random random(0);
  for (int round = 0; round < 300; ++round) {
    const std::size_t size = 1 + random.below(200);
    std::vector<std::uint32_t> rows(size);
    std::vector<std::uint32_t> items(size);
    std::vector<double> values(size);
    for (std::size_t e = 0; e < size; ++e) {
      rows[e] = static_cast<std::uint32_t>(random.below(70));
      items[e] = static_cast<std::uint32_t>(random.below(5));
      values[e] = static_cast<double>(random.below(3));
    }
    const RatingLog log{70, 5, rows, items, values, static_cast<Duplicates>(1 + random.below(3))};
    const KLClusterOptions options{.profile = static_cast<Profile>(random.below(4))};
    CHECK(kl_cluster(log, options).labels[rows[0]] >= 0);
    const std::size_t at = random.below(size);
    if (round % 3 == 2) {
      values[at] = INFINITY;
    } else {
      (round % 3 == 0 ? rows : items)[at] =
          static_cast<std::uint32_t>(70 + random.below(UINT32_MAX - 70));
    }
    CHECK_THROWS_AS(kl_cluster(log, options), InvalidInput);
  }
}

}  // namespace kwise::test
