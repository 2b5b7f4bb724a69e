#include "table/sketch.hpp"

#include <algorithm>
#include <utility>

#include "table/checks.hpp"

namespace kwise {

using kernels::Codes;
using kernels::Meeting;

Sketch::CodeStore::CodeStore(std::size_t rows, std::size_t cols)
    : cols_(cols),
      directions_((rows * Codes::stride_for(cols)) + Codes::kOverread),
      lengths_(rows) {}

bool Sketch::CodeStore::put(Block rows, std::size_t first, const Bulk& bulk) {
  return kernels::encode(rows, bulk.origin.data(), 1 / bulk.radius,
                         &directions_[first * Codes::stride_for(cols_)], &lengths_[first]);
}

Sketch::Sketch(const Table& table, Bulk bulk) : table_(&table), bulk_(std::move(bulk)) {}

Sketch::Sketch(const Table& table) : Sketch(table, find_bulk(table)) {
  if (table.view().mapped) return;
  store_ = CodeStore(table.rows(), table.cols());
  stored_ = true;
  table.read_all(table.row_cost(),
                 [&](Block block, std::size_t first) { store_.put(block, first, bulk_); });
}

Sketch::Centers Sketch::prepare(const Matrix& centers) const {
  Centers prepared{Padded(centers), CodeStore(centers.rows, centers.cols)};
  prepared.store.put(prepared.exact, 0, bulk_);
  return prepared;
}

std::size_t Sketch::cost(std::size_t k) const {
  return ((k + 4) * (table_->cols() + 16) / 16) + (stored_ ? 0 : 2 * table_->row_cost());
}

/// Calls visit(codes, the rows within them, their position in `rows`) for batches of the rows.
template <class Visit>
void Sketch::with_codes(Selection rows, const Visit& visit) const {
  const std::size_t batch = stored_ ? 1024 : 256;
  CodeStore scratch =
      stored_ ? CodeStore() : CodeStore(std::min(batch, rows.count), table_->cols());
  for (std::size_t at = 0; at < rows.count; at += batch) {
    const Selection part = rows.slice(at, std::min(batch, rows.count - at));
    if (stored_) {
      visit(store_.codes(), part, at);
      continue;
    }
    table_->read(part, [&](Block block, std::size_t first) {
      if (!scratch.put(block, first, bulk_)) require_finite(table_->view(), part);
    });
    visit(scratch.codes(), Selection{0, nullptr, part.count}, at);
  }
}

std::vector<double> Sketch::exact_distances(Selection rows, const Centers& centers,
                                            std::vector<Meeting> doubts) const {
  std::vector<std::size_t> ids;
  for (Meeting& doubt : doubts) {
    if (ids.empty() || ids.back() != rows[doubt.row]) ids.push_back(rows[doubt.row]);
    doubt.row = static_cast<std::uint32_t>(ids.size() - 1);
  }
  std::vector<double> squares(doubts.size());
  std::size_t done = 0;
  table_->read(select(ids), [&](Block block, std::size_t at) {
    std::size_t end = done;
    for (; end < doubts.size() && doubts[end].row < at + block.rows; ++end) {
      doubts[end].row -= static_cast<std::uint32_t>(at);
    }
    kernels::meeting_distances(block, centers.exact, {&doubts[done], end - done}, &squares[done]);
    done = end;
  });
  return squares;
}

void Sketch::nearest(Selection rows, const Centers& centers, Label* labels, float* slack) const {
  std::vector<Meeting> doubts;
  with_codes(rows, [&](Codes codes, Selection part, std::size_t at) {
    doubts.clear();
    kernels::screen(codes, part, centers.store.codes(), centers.exact.rows(), labels + at,
                    slack + at, doubts);
    if (doubts.empty()) return;
    const std::vector<double> squares =
        exact_distances(rows.slice(at, part.count), centers, doubts);
    for (std::size_t i = 0, best = 0; i < doubts.size(); ++i) {
      if (doubts[i].row != doubts[best].row || squares[i] < squares[best]) best = i;
      labels[at + doubts[i].row] = doubts[best].center;
    }
  });
}

void Sketch::capped_distances(Range rows, const Centers& centers, const float* caps, float* out,
                              std::size_t out_stride) const {
  std::vector<Meeting> doubts;
  with_codes(select(rows), [&](Codes codes, Selection part, std::size_t at) {
    doubts.clear();
    kernels::capped_distances(codes, part, centers.store.codes(), centers.exact.rows(), caps + at,
                              out + at, out_stride, doubts);
    if (doubts.empty()) return;
    const std::vector<double> squares =
        exact_distances(select(rows).slice(at, part.count), centers, doubts);
    for (std::size_t i = 0; i < doubts.size(); ++i) {
      const std::size_t row = at + doubts[i].row;
      out[(static_cast<std::size_t>(doubts[i].center) * out_stride) + row] =
          static_cast<float>(std::min<double>(squares[i] / radius() / radius(), caps[row]));
    }
  });
}

std::vector<Label> nearest_centers(const Table& table, const Matrix& centers) {
  std::vector<Label> labels = large_vector<Label>(table.rows());
  const Padded exact(centers);
  // Encoding a row or a centre costs about as much as four exact distances.
  if (std::min(table.rows(), centers.rows) <= 4) {
    table.read_all(centers.rows * table.row_cost() / 4, [&](Block block, std::size_t first) {
      if (!kernels::nearest_exactly(block, exact, &labels[first]))
        require_finite(table.view(), {first, nullptr, block.rows});
    });
    return labels;
  }
  const Sketch sketch(table, find_bulk(exact));
  const Sketch::Centers prepared = sketch.prepare(centers);
  table.team().for_each(Chunks(labels.size(), sketch.cost(centers.rows)), [&](Range range) {
    Buffer<float> slack(range.size());
    sketch.nearest(select(range), prepared, &labels[range.begin], slack.data());
  });
  return labels;
}

}  // namespace kwise
