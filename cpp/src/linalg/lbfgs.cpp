#include "linalg/lbfgs.hpp"

#include <Eigen/Core>
#include <cmath>
#include <deque>

namespace kwise {
namespace {

using Vector = Eigen::VectorXd;

struct Secant {
  Vector step;
  Vector change;
};

/// The two-loop recursion.
Vector descent(Vector direction, const std::deque<Secant>& history) {
  if (history.empty()) return -direction / std::max(direction.norm(), 1.0);
  std::vector<double> parts;
  for (const auto& [step, change] : history) {
    parts.push_back(step.dot(direction) / step.dot(change));
    direction -= parts.back() * change;
  }
  direction *= history[0].step.dot(history[0].change) / history[0].change.squaredNorm();
  for (std::size_t i = history.size(); i-- > 0;) {
    const auto& [step, change] = history[i];
    direction += (parts[i] - (change.dot(direction) / step.dot(change))) * step;
  }
  return -direction;
}

}  // namespace

std::vector<double> minimize(const Objective& objective, std::vector<double> start,
                             std::size_t steps) {
  constexpr std::size_t kMemory = 6;
  const std::size_t size = start.size();
  Eigen::Map<Vector> point(start.data(), static_cast<Eigen::Index>(size));
  Vector gradient(point.size());
  Vector next_gradient(point.size());
  double value = objective(start, {gradient.data(), size});
  std::deque<Secant> history;
  for (std::size_t done = 0; done < steps; ++done) {
    Vector step = descent(gradient, history);
    double next = 0;
    for (int halving = 0;; ++halving, step /= 3) {
      const Vector trial = point + step;
      next = objective({trial.data(), size}, {next_gradient.data(), size});
      if (next <= value + (1e-4 * gradient.dot(step))) break;
      if (halving == 8) return start;
    }
    point += step;
    if (value - next < 1e-3) break;
    value = next;
    if (Vector change = next_gradient - gradient; step.dot(change) > 1e-12)
      history.push_front({std::move(step), std::move(change)});
    if (history.size() > kMemory) history.pop_back();
    gradient.swap(next_gradient);
  }
  return start;
}

}  // namespace kwise
