#include <algorithm>
#include <cmath>

#include "data.hpp"
#include "graph/boundaries.hpp"
#include "graph/dendrogram.hpp"
#include "graph/hierarchies.hpp"
#include "linalg/dense.hpp"

namespace kwise::test {

TEST_CASE("the nearest neighbours are those of a full search") {
  ThreadPool pool({});
  for (const auto& [n, d] : {std::pair(5U, 3U), {700U, 40U}, {4000U, 2U}}) {
    const Matrix x = blobs(n, d);
    const Neighbors found = nearest_neighbors(x, 7, pool);
    REQUIRE(found.count == std::min(n - 1, 7U));
    for (std::size_t i = 0; i < n; i += 1 + (n / 50)) {
      const auto order =
          order_by(n, [&](std::size_t j) { return squared_distance(x.row(i), x.row(j)); });
      for (std::size_t rank = 0; rank < found.count; ++rank)
        CHECK(found.of(i)[rank].point == order[rank + 1]);
    }
  }
}

TEST_CASE("the neighbours are exact where the codes cannot tell the points apart") {
  ThreadPool pool({});
  for (const std::size_t d : {1U, 5U, 210U}) {
    // Tight groups far apart, with some copies.
    Matrix x = blobs(900, d);
    for (std::size_t i = 0; i < x.rows; ++i) x(i, 0) += 1e7 * static_cast<double>(i % 2);
    for (std::size_t i = 1; i < 200; ++i) std::ranges::copy(x.row(0), x.row(i).begin());
    const Neighbors found = nearest_neighbors(x, 9, pool);
    for (std::size_t i = 0; i < x.rows; i += 37) {
      std::vector<double> squares(x.rows);
      for (std::size_t j = 0; j < x.rows; ++j) squares[j] = squared_distance(x.row(i), x.row(j));
      std::ranges::sort(squares);
      for (std::size_t rank = 0; rank < found.count; ++rank) {
        CHECK(found.of(i)[rank].point != i);
        CHECK(found.of(i)[rank].distance == std::sqrt(squares[rank + 1]));
      }
    }
  }
}

TEST_CASE("each tree has the groups as its top branches, and a dip only between them") {
  ThreadPool pool({});
  const Matrix x = blobs(600, 3);
  const NeighborGraph graph = neighbor_graph(nearest_neighbors(x, 12, pool), pool);
  CHECK(std::abs(graph.dimension - 3) < 0.5);
  const Merges communities = community_tree(graph, merged_groups(600, {}), {}, pool);
  const Merges cells(communities.begin(), communities.begin() + 500);
  for (const Merges& merges :
       {communities, density_tree(graph, pool), average_tree(graph, x, cells, pool)}) {
    const Merges tree = complete_tree(merges, x, pool);
    REQUIRE(tree.size() == 599);
    CHECK(same_partition(cut_tree(tree, 3), groups(600)));
    CHECK(same_partition(cut(linkage_matrix_of(tree), first_labels(600), 3), groups(600)));
    CHECK(same_partition(cut_tree(tree, 3, 50), groups(600)));
  }
  const Merges tree = complete_tree(communities, x, pool);
  const auto boundaries =
      boundaries_of(graph, Labeling(cut_tree(tree, 4)), {graph, leaf_order(tree)}, pool);
  REQUIRE(boundaries.size() == 3);
  CHECK(boundaries[0].across > boundaries[0].within / 2);
  CHECK(boundaries[1].across + boundaries[2].across == 0);
}

}  // namespace kwise::test
