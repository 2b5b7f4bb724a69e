#include <cmath>

#include "data.hpp"

namespace kwise::test {

TEST_CASE("the silhouettes of the worked example") {
  const std::vector<double> cells{0, 0, 1, 0, 0, 2, 4, 3, 6, 0, 7, 1, 6, 3, 12, 5, 13, 5};
  const MatrixView x(cells.data(), 9, 2);
  const std::vector<Label> labels{-4, -4, -4, 70, 70, 70, 70, 2, 2};
  const Pairs pairs{{{0, 1}, {2, 3}, {4, 5}}, {{3, 6}, {0, 4}}};
  CHECK(std::abs(silhouette(x, labels).score - 0.6589796098756596) < 1e-14);
  CHECK(std::abs(constrained_silhouette(x, labels, pairs).score - 0.2911678663624434) < 1e-14);
}

TEST_CASE("one pass for several labelings, a sample, and float32 agree with one silhouette") {
  const Matrix x = blobs(1501, 9);
  const std::vector<float> single(x.values.begin(), x.values.end());
  const std::vector<Label> three = groups(1501);
  const std::vector<Label> many = groups(1501, 90);
  const auto together = silhouettes(x, {three, many});
  CHECK(together[0].score == doctest::Approx(silhouette(x, three).score).epsilon(1e-12));
  CHECK(together[1].score == doctest::Approx(silhouette(x, many).score).epsilon(1e-12));
  CHECK(together[1].score ==
        doctest::Approx(silhouette(MatrixView(single.data(), 1501, 9), many).score));
  const Silhouette sampled = silhouette(x, three, {.sample_size = 100});
  CHECK(std::abs(sampled.score - together[0].score) < 4 * sampled.error);
}

TEST_CASE("cswkm reports its candidates and the pairs") {
  const Clustering result =
      cswkm(blobs(1200), {{{0, 3}, {3, 6}}, {{0, 6}, {0, 1}, {1, 2}}}, {.k_range = {2, 3, 4, 900}});
  CHECK(result.n_clusters() == 3);
  CHECK_FALSE(result.candidates[3].refused.empty());
  CHECK(result.violated_pairs.cannot_link == std::vector<Pair>{{0, 6}});
  CHECK(result.contradictions == std::vector<std::vector<std::size_t>>{{0, 3, 6}});
}

}  // namespace kwise::test
