#include "data/quantized_rows.hpp"

#include <algorithm>
#include <utility>

#include "data/checks.hpp"
#include "kernels/distances.hpp"

namespace kwise {

using kernels::Codes;
using kernels::Meeting;

QuantizedRows::QuantizedRows(const Table& table, Bulk bulk)
    : table_(&table), encoder_(table, std::move(bulk)) {}

QuantizedRows::QuantizedRows(const Table& table) : QuantizedRows(table, find_bulk(table)) {
  if (table.view().mapped) return;
  store_ = CodeStore(table.rows(), table.cols());
  stored_ = true;
  table.scan_all(0, [&](const Source& rows, std::size_t first) {
    encoder_.encode(rows, store_.codes().from(first));
  });
}

QuantizedRows::Centers QuantizedRows::prepare(Padded centers) const {
  CodeStore store(centers.rows(), centers.cols());
  table_->pool().for_each(Chunks(centers.rows(), table_->row_cost() / 2), [&](Range range) {
    encoder_.encode(centers.block().slice(range.begin, range.size()),
                    store.codes().from(range.begin));
  });
  return {std::move(centers), std::move(store)};
}

QuantizedRows::Centers QuantizedRows::Centers::subset(std::span<const std::size_t> ids) const {
  Centers some{Padded::unset(ids.size(), exact.cols()), CodeStore(ids.size(), exact.cols())};
  for (std::size_t i = 0; i < ids.size(); ++i) {
    std::copy_n(exact.block().row(ids[i]), padded(exact.cols()), some.exact.row(i).data());
    const Codes from = store.codes().from(ids[i]);
    const Codes to = some.store.codes().from(i);
    std::copy_n(from.directions, from.stride(), to.directions);
    *to.lengths = *from.lengths;
    if (from.steps != nullptr) *to.steps = *from.steps;
  }
  return some;
}

std::size_t QuantizedRows::cost(std::size_t k) const {
  return ((k + 4) * (table_->cols() + 16) / 16) + (stored_ ? 0 : table_->row_cost());
}

/// Calls visit(codes, the rows within them, their position in `rows`) for batches of the rows.
template <class Visit>
void QuantizedRows::with_codes(Selection rows, const Visit& visit) const {
  if (stored_) {
    constexpr std::size_t kBatch = 2048;
    for (std::size_t at = 0; at < rows.count; at += kBatch) {
      visit(store_.codes(), rows.slice(at, std::min(kBatch, rows.count - at)), at);
    }
    return;
  }
  CodeStore scratch;
  table_->scan(rows, [&](const Source& source, std::size_t at) {
    if (at == 0) scratch = CodeStore(source.size(), table_->cols());
    if (!encoder_.encode(source, scratch.codes()))
      require_finite(table_->view(), rows.slice(at, source.size()));
    visit(scratch.codes(), select(Range{0, source.size()}), at);
  });
}

std::vector<double> QuantizedRows::exact_distances(Selection rows, const Centers& centers,
                                                   const std::vector<Meeting>& doubts) const {
  // A row with several doubts is read once.
  std::vector<std::size_t> ids;
  std::vector<std::size_t> places(doubts.size());
  std::vector<Label> labels(doubts.size());
  for (std::size_t i = 0; i < doubts.size(); ++i) {
    if (ids.empty() || ids.back() != rows[doubts[i].row]) ids.push_back(rows[doubts[i].row]);
    places[i] = ids.size() - 1;
    labels[i] = doubts[i].center;
  }
  std::vector<double> squares(doubts.size());
  std::size_t end = 0;
  table_->scan(select(ids), [&](Source source, std::size_t at) {
    const std::size_t begin = end;
    for (; end < places.size() && places[end] < at + source.size(); ++end) {
      places[end] = source.rows[places[end] - at];
    }
    source.rows = {0, &places[begin], end - begin};
    kernels::own_distances(source, &labels[begin], centers.exact, &squares[begin]);
  });
  return squares;
}

void QuantizedRows::nearest(Selection rows, const Centers& centers, Nearest found) const {
  std::vector<Meeting> doubts;
  with_codes(rows, [&](Codes codes, Selection part, std::size_t at) {
    doubts.clear();
    kernels::screen(codes, part, centers.store.codes(), centers.exact.rows(), found.from(at),
                    doubts);
    if (doubts.empty()) return;
    const std::vector<double> squares =
        exact_distances(rows.slice(at, part.count), centers, doubts);
    for (std::size_t i = 0, best = 0; i < doubts.size(); ++i) {
      if (doubts[i].row != doubts[best].row || squares[i] < squares[best]) best = i;
      found.labels[at + doubts[i].row] = doubts[best].center;
    }
  });
}

void QuantizedRows::clearances(Selection rows, const Centers& centers, float* out) const {
  with_codes(rows, [&](Codes codes, Selection part, std::size_t at) {
    kernels::clearances(codes, part, centers.store.codes(), centers.exact.rows(), out + at);
  });
}

void QuantizedRows::capped_distances(Selection rows, const Centers& centers, const float* caps,
                                     float* out, std::size_t out_stride) const {
  std::vector<Meeting> doubts;
  with_codes(rows, [&](Codes codes, Selection part, std::size_t at) {
    doubts.clear();
    kernels::capped_distances(codes, part, centers.store.codes(), centers.exact.rows(), caps + at,
                              out + at, out_stride, doubts);
    if (doubts.empty()) return;
    const std::vector<double> squares =
        exact_distances(rows.slice(at, part.count), centers, doubts);
    for (std::size_t i = 0; i < doubts.size(); ++i) {
      const std::size_t row = at + doubts[i].row;
      out[(static_cast<std::size_t>(doubts[i].center) * out_stride) + row] =
          static_cast<float>(std::min<double>(squares[i] / radius() / radius(), caps[row]));
    }
  });
}

}  // namespace kwise
