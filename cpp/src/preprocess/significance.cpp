#include "preprocess/significance.hpp"

#include <cmath>
#include <numbers>

namespace kwise {
namespace {

/// P(|r| < sin(angle)) without correlation. With r = sin(a) the density is cos(a)^(freedom - 1),
/// whose integral follows from that of the power two below it.
double chance_within(double angle, std::size_t freedom) {
  const double cosine = std::cos(angle);
  const bool odd = freedom % 2 == 1;
  double part = odd ? angle : std::sin(angle);
  double whole = odd ? std::numbers::pi / 2 : 1.0;
  double term = std::sin(angle) * (odd ? cosine : cosine * cosine);
  for (std::size_t power = odd ? 2 : 3; power < freedom; power += 2) {
    const auto m = static_cast<double>(power);
    part = (term + ((m - 1) * part)) / m;
    whole *= (m - 1) / m;
    term *= cosine * cosine;
  }
  return part / whole;
}

}  // namespace

double critical_correlation(std::size_t n) {
  if (n <= 2) return 2;
  const std::size_t freedom = n - 2;
  if (freedom > 2000) {
    // The Cornish-Fisher series for Student's t is good to 1e-13 here.
    constexpr double z = 1.959963984540054;
    constexpr double z2 = z * z;
    const auto v = static_cast<double>(freedom);
    const double t = z * (1 + ((z2 + 1) / (4 * v)) + (((((5 * z2) + 16) * z2) + 3) / (96 * v * v)) +
                          (((((((3 * z2) + 19) * z2) + 17) * z2) - 15) / (384 * v * v * v)));
    return t / std::sqrt(v + (t * t));
  }
  double low = 0;
  double high = std::numbers::pi / 2;
  for (int step = 0; step < 52; ++step) {
    const double middle = (low + high) / 2;
    (chance_within(middle, freedom) < 0.95 ? low : high) = middle;
  }
  return std::sin(low);
}

}  // namespace kwise
