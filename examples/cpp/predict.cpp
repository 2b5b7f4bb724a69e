// Labels rows with a saved model, which Python or C++ may have fitted.
// Usage: predict MODEL < numbers separated by spaces

#include <exception>
#include <iostream>
#include <iterator>
#include <kwise/kwise.hpp>
#include <vector>

int main(int argc, char** argv) try {
  if (argc != 2) return 2;
  const kwise::Model model = kwise::load_clustering(argv[1]).model;
  const std::vector<double> cells(std::istream_iterator<double>(std::cin), {});
  const kwise::MatrixView x(cells.data(), cells.size() / model.n_columns(), model.n_columns());
  for (const kwise::Label label : kwise::predict(model, x)) std::cout << label << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
