#pragma once

#include <sstream>
#include <string>

#include "kwise/errors.hpp"

namespace kwise {

template <class... Parts>
std::string concat(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

/// Throws `InvalidInput` with the joined parts unless the condition holds.
template <class... Parts>
void require(bool condition, const Parts&... message) {
  if (!condition) throw InvalidInput(concat(message...));
}

}  // namespace kwise
