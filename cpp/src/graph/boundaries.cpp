#include "graph/boundaries.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "graph/contract.hpp"

namespace kwise {
namespace {

/// No cluster is thinner than a curve. This is about the flux along one, per neighbour.
constexpr double kCurveCut = 0.5;

struct Border {
  double flux = 0.0;
  double length = std::numeric_limits<double>::infinity();
  double edges = 0.0;

  void operator+=(const Border& other) {
    flux += other.flux;
    edges += other.edges;
    length = std::min(length, other.length);
  }
};

struct Side {
  double size = 0.0;
  double flux = 0.0;
  double affinity = 0.0;
  double within = 0.0;
  double longest = 0.0;

  [[nodiscard]] double unit() const { return (flux + 1e-200) / (affinity + 1e-200); }
};

}  // namespace

SweepCuts::SweepCuts(const std::vector<std::size_t>& order)
    : places_(order.size()), steps_(order.size(), 0.0) {
  for (std::uint32_t place = 0; place < order.size(); ++place) places_[order[place]] = place;
}

void SweepCuts::add(std::size_t a, std::size_t b, double weight) {
  const double step = weight * (places_[a] < places_[b] ? 1 : -1);
  steps_[a] += step;
  steps_[b] -= step;
}

std::vector<double> SweepCuts::weights(const std::vector<std::size_t>& points) const {
  std::vector<double> sums = take(steps_, points);
  std::partial_sum(sums.begin(), sums.end(), sums.begin());
  return sums;
}

GraphTotals::GraphTotals(const NeighborGraph& graph, std::vector<std::size_t> sweep_order)
    : order(std::move(sweep_order)), cuts(order), fluxes(order.size()), affinities(order.size()) {
  for (const GraphEdge& edge : graph.edges) {
    cuts.add(edge.a, edge.b, edge.flux);
    fluxes[edge.a] += edge.flux;
    affinities[edge.a] += edge.affinity;
    if (edge.spans) forest.push_back(edge);
  }
}

std::vector<Boundary> boundaries_of(const NeighborGraph& graph, const Labeling& groups,
                                    const GraphTotals& totals, ThreadPool& pool) {
  std::vector<Side> sides(groups.k());
  for (std::size_t i = 0; i < graph.size(); ++i) {
    Side& side = sides[groups[i]];
    side.flux += totals.fluxes[i];
    side.affinity += totals.affinities[i];
    // A small cluster may hold no edge of the forest, but its points lie about this far apart.
    side.longest = std::max(side.longest, graph.scales[i] / 3);
  }
  for (const GraphEdge& edge : totals.forest) {
    double& longest = sides[groups[edge.a]].longest;
    if (edge.length > longest && groups[edge.a] == groups[edge.b]) longest = edge.length;
  }
  SweepCuts cuts = totals.cuts;
  Agglomeration<Border> borders = contract<Border>(graph, groups, [&](const GraphEdge& edge) {
    cuts.add(edge.a, edge.b, -edge.flux);
    return Border{edge.flux, edge.length, 1};
  });
  const std::vector<double> fluxes = cuts.weights(groups.sorted(totals.order));
  for (std::size_t c = 0, first = 0; c < sides.size(); first += groups.sizes[c++]) {
    Side& side = sides[c];
    side.size = static_cast<double>(groups.sizes[c]);
    // A sweep's cuts are ragged, so the typical one is a low one of those near the middle.
    const auto middle =
        std::span(fluxes).subspan(first + (groups.sizes[c] / 4), (groups.sizes[c] + 1) / 2);
    side.within = std::max(
        quantile({middle.begin(), middle.end()}, 0.25) + side.unit(),
        kCurveCut * side.unit() * std::min(static_cast<double>(graph.neighbors), side.size / 2));
  }

  std::vector<Boundary> found;
  std::vector<bool> merged(sides.size(), false);
  const auto merge = [&](std::size_t kept, std::size_t gone, const Border& border) {
    Side& a = sides[kept];
    const Side& b = sides[gone];
    const Side& thin = a.within < b.within ? a : b;
    const double longest = std::max(a.longest, b.longest);
    found.push_back({{kept, gone},
                     border.flux / thin.unit(),
                     thin.within / thin.unit(),
                     border.length / (longest + 1e-9),
                     std::min(a.size, b.size),
                     border.edges});
    a = {a.size + b.size, a.flux + b.flux, a.affinity + b.affinity,
         std::max({a.within, b.within, border.flux}), longest};
    merged[gone] = true;
  };
  borders.run(
      [&](std::size_t a, std::size_t b, const Border& border) {
        return std::min(sides[a].within, sides[b].within) / (border.flux + 1e-200);
      },
      merge, pool);
  std::vector<std::size_t> apart =
      order_by(sides.size(), [&](std::size_t c) { return -sides[c].size; });
  std::erase_if(apart, [&](std::size_t c) { return merged[c]; });
  for (std::size_t i = 1; i < apart.size(); ++i) merge(apart[0], apart[i], {});
  return found;
}

}  // namespace kwise
