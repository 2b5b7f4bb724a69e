#include "data.hpp"

namespace kwise::test {

TEST_CASE("a result is described, checked and followed") {
  const Matrix x = blobs(180, 4, 3);
  const RunOptions run{.n_threads = 3};
  const Clustering result = cluster(x, {}, {}, run);
  const Description described = describe(x, result.labels, 3, {}, run);
  const std::vector<Rule> found = rules(x, result.labels, 3, {}, run);
  const std::vector<Portrait> painted = portraits(result, run);
  for (std::size_t c = 0; c < 3; ++c) {
    CHECK(described.ranges.median(c, 0) == result.ranges.median(c, 0));
    CHECK(found[c].recall > 0.95);
    CHECK(matches(found[c], x)[result.typical_rows[c]] == 1);
    CHECK(painted[c].neighbor != c);
  }
  CHECK(std::ranges::min(stability(result, x, {}, 2, run)) > 0.95);
  CHECK(layout(result.model, x, run) == layout(result.model, x, {.n_threads = 1}));

  Matrix moved = x;
  for (std::size_t i = 0; i < x.rows; ++i) moved(i, 3) += result.spreads[3];
  CHECK_FALSE(drift(result, x, run).drifted);
  CHECK(drift(result, moved, run).columns.at(0).column == 3);

  std::vector<Label> previous = result.labels;
  for (Label& label : previous) label = (label + 1) % 3;
  CHECK(cluster(x, {}, {.previous = previous}, run).labels == previous);
  CHECK(lineage(previous, result.sizes, result.labels, 3).at(1).after.at(0) == 0);
  CHECK_THROWS_AS(describe(x, result.labels, 2), InvalidInput);
}

}  // namespace kwise::test
