#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <numeric>
#include <span>
#include <vector>

namespace kwise {

/// 0, 1, ..., n - 1.
inline std::vector<std::size_t> positions(std::size_t n) {
  std::vector<std::size_t> all(n);
  std::iota(all.begin(), all.end(), std::size_t{0});
  return all;
}

/// The positions below n in the order of their keys; equal keys keep their order.
template <class Key>
std::vector<std::size_t> order_by(std::size_t n, const Key& key) {
  std::vector<std::size_t> order = positions(n);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return key(a) < key(b); });
  return order;
}

template <class Values>
std::size_t argmin(const Values& values) {
  return static_cast<std::size_t>(std::min_element(values.begin(), values.end()) - values.begin());
}

template <class Values>
std::size_t argmax(const Values& values) {
  return static_cast<std::size_t>(std::max_element(values.begin(), values.end()) - values.begin());
}

template <class Values>
double sum_of(const Values& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

/// The value at a share of the sorted, non-empty list.
inline double quantile(std::vector<double> values, double share) {
  const auto at =
      values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

/// The values that are not NaN.
inline std::vector<double> observed(std::span<const double> values) {
  std::vector<double> found(values.begin(), values.end());
  std::erase_if(found, [](double value) { return std::isnan(value); });
  return found;
}

/// Where a value stands in an ascending list, or the list's size if it is not there.
template <class Values>
std::size_t position_of(std::size_t value, const Values& ascending) {
  const auto at = std::lower_bound(ascending.begin(), ascending.end(), value);
  return at != ascending.end() && *at == value ? static_cast<std::size_t>(at - ascending.begin())
                                               : ascending.size();
}

template <class T>
void sort_unique(std::vector<T>& values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

/// total[i] += part[i].
template <class Total, class Part>
void add_to(Total&& total, const Part& part) {
  for (std::size_t i = 0; i < std::size(part); ++i) total[i] += part[i];
}

/// At most `count` of the items, starting with the first.
template <class T>
std::vector<T> evenly_spaced(const std::vector<T>& items, std::size_t count) {
  std::vector<T> some(std::min(count, items.size()));
  for (std::size_t i = 0; i < some.size(); ++i) some[i] = items[i * items.size() / some.size()];
  return some;
}

/// values[at[0]], values[at[1]], ...
template <class Values, class Positions>
auto take(const Values& values, const Positions& at) {
  std::vector<std::remove_cvref_t<decltype(values[0])>> taken;
  taken.reserve(at.size());
  for (const auto i : at) taken.push_back(values[static_cast<std::size_t>(i)]);
  return taken;
}

}  // namespace kwise
