#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

namespace kwise {

/// The first k, in the order of `Before`, of the items that it is offered. It is for small k.
template <class T, class Before = std::less<>>
class TopK {
 public:
  explicit TopK(std::size_t k) : k_(k) { items_.reserve(k); }

  void offer(const T& item) {
    if (is_full()) {
      if (k_ == 0 || !Before()(item, items_.back())) return;
      items_.pop_back();
    }
    items_.insert(std::upper_bound(items_.begin(), items_.end(), item, Before()), item);
  }

  [[nodiscard]] bool is_full() const { return items_.size() == k_; }
  /// In order.
  [[nodiscard]] const std::vector<T>& items() const { return items_; }

 private:
  std::size_t k_;
  std::vector<T> items_;
};

}  // namespace kwise
