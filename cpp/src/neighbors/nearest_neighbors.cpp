#include "neighbors/nearest_neighbors.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "data/encoder.hpp"
#include "data/labels.hpp"
#include "kernels/distances.hpp"
#include "kernels/nearest.hpp"
#include "kmeans/fit.hpp"
#include "kmeans/nearest.hpp"
#include "linalg/dense.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kCellSize = 96;
/// A point searches so many other cells, or one in so many. On sentence embeddings that finds 95%
/// of the neighbours.
constexpr std::size_t kProbes = 32;
constexpr std::size_t kCellsPerProbe = 22;
constexpr float kNoCap = std::numeric_limits<float>::infinity();

/// The points' 16-bit codes, sorted into k-means cells.
struct InvertedFile {
  const Matrix& points;
  Encoder encoder;
  Padded centroids;
  CodeStore centroid_codes;
  /// The point at each place, and its cell. Cell c has the places from starts[c] to starts[c + 1].
  std::vector<std::size_t> order;
  std::vector<Label> cells;
  std::vector<std::size_t> starts{0};
  CodeStore codes;

  InvertedFile(const Matrix& all, const Table& table)
      : points(all), encoder(table, find_bulk(table)), codes(all.rows, all.cols) {
    const auto root = static_cast<std::size_t>(std::sqrt(points.rows));
    const std::size_t count = std::clamp<std::size_t>(points.rows / kCellSize, 1, 3 * root);
    const Matrix some = take_rows(points, evenly_spaced(positions(points.rows), 24 * count));
    const Table training(some, table.pool());
    const Matrix trained =
        fit_from(QuantizedRows(training),
                 take_rows(some, evenly_spaced(positions(some.rows), count)), {.max_iter = 3})
            .centroids;
    const std::vector<Label> nearest = nearest_centers(table, trained);
    std::vector<std::size_t> used;
    for (const std::vector<std::size_t>& members : members_of(nearest, count)) {
      if (members.empty()) continue;
      append(order, members);
      cells.resize(order.size(), static_cast<Label>(used.size()));
      starts.push_back(order.size());
      used.push_back(static_cast<std::size_t>(nearest[members[0]]));
    }
    centroids = Padded(take_rows(trained, used));
    centroid_codes = CodeStore(used.size(), points.cols);
    encoder.encode(centroids.block(), centroid_codes.codes());
    table.pool().for_each(table.chunks(table.scattered_row_cost()), [&](Range range) {
      table.scan(select(order).slice(range.begin, range.size()),
                 [&](const Source& rows, std::size_t at) {
                   encoder.encode(rows, codes.codes().from(range.begin + at));
                 });
    });
  }

  [[nodiscard]] std::size_t probes() const {
    return std::max(kProbes, centroids.rows() / kCellsPerProbe);
  }
  [[nodiscard]] std::size_t cell_of(std::size_t place) const {
    return static_cast<std::size_t>(cells[place]);
  }
  /// The codes' unit of squared distance.
  [[nodiscard]] double unit() const { return encoder.radius() * encoder.radius(); }
};

/// The points that may yet be among one point's nearest.
class Shortlist {
 public:
  explicit Shortlist(std::size_t count) : uppers_(count, kNoCap) { entries_.reserve(4 * count); }

  /// No neighbour's squared distance is more.
  [[nodiscard]] float cap() const { return uppers_.back(); }
  [[nodiscard]] bool is_long() const { return entries_.size() >= 8 * uppers_.size(); }

  void offer(std::size_t point, float lower, float upper) {
    if (lower > cap()) return;
    entries_.emplace_back(lower, static_cast<std::uint32_t>(point));
    for (std::size_t at = uppers_.size() - 1; at > 0; --at)
      uppers_[at] = std::min(uppers_[at], std::max(uppers_[at - 1], upper));
    uppers_[0] = std::min(uppers_[0], upper);
  }

  /// Keeps the nearest by their exact squared distances, and returns them in order.
  std::vector<Neighbor> settle(const InvertedFile& index, std::size_t query) {
    std::vector<Neighbor> exact;
    exact.reserve(entries_.size());
    for (const auto& [lower, point] : entries_) {
      if (lower <= cap())
        exact.push_back(
            {squared_distance(index.points.row(query), index.points.row(point)), point});
    }
    std::ranges::sort(exact);
    exact.resize(std::min(exact.size(), uppers_.size()));
    entries_.clear();
    for (const auto& [square, point] : exact) {
      const double scaled = square / index.unit();
      uppers_[entries_.size()] =
          scaled < 1e30 ? static_cast<float>((scaled * (1 + 1e-6)) + 1e-30) : kNoCap;
      entries_.emplace_back(0.0F, point);
    }
    return exact;
  }

 private:
  /// The least upper bounds, ascending.
  std::vector<float> uppers_;
  /// Lower bounds and their points.
  std::vector<std::pair<float, std::uint32_t>> entries_;
};

/// The search for a run of places. It goes cell by cell, so that many queries share each visit.
class BatchSearch {
 public:
  BatchSearch(const InvertedFile& index, Range places, std::size_t count, ThreadPool& pool)
      : index_(index), places_(places), count_(count), lists_(places.size(), Shortlist(count)) {
    const std::size_t cells = index.centroids.rows();
    std::vector<std::vector<std::size_t>> visitors(cells);
    for (std::size_t c = index.cell_of(places.begin); c <= index.cell_of(places.end - 1); ++c) {
      std::vector<std::size_t> own;
      for (std::size_t place = std::max(index.starts[c], places.begin);
           place < std::min(index.starts[c + 1], places.end); ++place)
        own.push_back(place);
      visit(c, own, pool);
      choose_probes(c, own, visitors);
    }
    for (std::size_t c = 0; c < cells; ++c) visit(c, visitors[c], pool);
  }

  void write(Neighbors& found) {
    for (std::size_t place = places_.begin; place < places_.end; ++place) {
      const std::size_t query = index_.order[place];
      std::vector<Neighbor> nearest = list_of(place).settle(index_, query);
      for (Neighbor& neighbor : nearest) neighbor.distance = std::sqrt(neighbor.distance);
      std::ranges::copy(nearest, &found.all[query * count_]);
    }
  }

 private:
  Shortlist& list_of(std::size_t place) { return lists_[place - places_.begin]; }

  /// Offers a cell's members to the queries at some places.
  void visit(std::size_t cell, const std::vector<std::size_t>& queries, ThreadPool& pool) {
    constexpr std::size_t kSlab = 256;
    const kernels::Codes codes = index_.codes.codes();
    const std::size_t end = queries.empty() ? 0 : index_.starts[cell + 1];
    for (std::size_t first = index_.starts[cell]; first < end; first += kSlab) {
      pool.checkpoint();
      caps_.clear();
      for (const std::size_t place : queries) caps_.push_back(list_of(place).cap());
      brackets_.clear();
      // One of them may be the query itself.
      kernels::shortlist(codes, select(queries), codes.from(first), std::min(kSlab, end - first),
                         count_ + 1, caps_.data(), brackets_);
      for (const auto& [meeting, lower, upper] : brackets_) {
        const std::size_t query = queries[meeting.row];
        const std::size_t place = first + static_cast<std::size_t>(meeting.center);
        if (place == query) continue;
        Shortlist& list = list_of(query);
        list.offer(index_.order[place], lower, upper);
        if (list.is_long()) list.settle(index_, index_.order[query]);
      }
    }
  }

  /// Signs a cell's queries up for the nearest other cells whose border is within their reach.
  void choose_probes(std::size_t own, const std::vector<std::size_t>& queries,
                     std::vector<std::vector<std::size_t>>& visitors) {
    const Padded& centroids = index_.centroids;
    std::vector<double> between(centroids.rows());
    kernels::all_distances(centroids.block(), centroids.block().slice(own, 1), between.data());
    const auto square = [&](std::size_t place, std::size_t cell) {
      return squared_distance(index_.points.row(index_.order[place]), centroids.row(cell));
    };
    std::vector<double> to_own;
    caps_.clear();
    for (const std::size_t place : queries) {
      to_own.push_back(square(place, own));
      // A cell with a point within reach has its centroid within this distance.
      const double far =
          std::sqrt(to_own.back() / index_.unit()) + (2 * std::sqrt(list_of(place).cap()));
      caps_.push_back(far < 1e15 ? static_cast<float>(far * far * (1 + 1e-6)) : kNoCap);
    }
    brackets_.clear();
    kernels::shortlist(index_.codes.codes(), select(queries), index_.centroid_codes.codes(),
                       centroids.rows(), std::max(index_.probes(), count_) + 1, caps_.data(),
                       brackets_);
    for (const auto& [meeting, lower, upper] : brackets_) {
      const std::size_t place = queries[meeting.row];
      const auto cell = static_cast<std::size_t>(meeting.center);
      const double excess = (upper < 1.01F * lower ? lower * index_.unit() : square(place, cell)) -
                            to_own[meeting.row];
      const double reach = list_of(place).cap() * index_.unit();
      if (cell != own && !(excess > 0 && excess / between[cell] * excess > 4 * reach))
        visitors[cell].push_back(place);
    }
  }

  const InvertedFile& index_;
  Range places_;
  std::size_t count_;
  std::vector<Shortlist> lists_;
  std::vector<float> caps_;
  std::vector<kernels::Bracket> brackets_;
};

}  // namespace

Neighbors nearest_neighbors(const Matrix& points, std::size_t count, ThreadPool& pool) {
  Neighbors found{points.rows, std::min(count, points.rows - 1), {}};
  if (found.count == 0) return found;
  found.all = large_vector<Neighbor>(found.points * found.count, pool);
  ThreadPool::Stage stage(pool, "neighbours", points.rows);
  const InvertedFile index(points, Table(points, pool));
  // A batch should fill a few of the kernel's tiles in each cell that it visits.
  const std::size_t batch = 128 * ((index.centroids.rows() / index.probes()) + 1);
  pool.for_each(Chunks(points.rows, 4096, (2 * points.rows / batch) + 1), [&](Range places) {
    BatchSearch(index, places, found.count, pool).write(found);
    stage.advance(places.size());
  });
  return found;
}

}  // namespace kwise
