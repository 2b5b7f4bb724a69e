#pragma once

#include <cmath>
#include <numbers>

namespace kwise {

/// ln Gamma(x) for x > 0, to about 1e-10. std::lgamma writes a global, which threads would race on.
inline double log_gamma(double x) {
  double product = 1;
  while (x < 8) product *= x++;
  const double square = x * x;
  const double series = (1.0 / 12 - (1.0 / 360 - 1 / (1260 * square)) / square) / x;
  return (x * (std::log(x) - 1)) + series + (0.5 * std::log(2 * std::numbers::pi / x)) -
         std::log(product);
}

}  // namespace kwise
