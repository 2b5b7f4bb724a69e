#include <Eigen/Eigenvalues>
#include <iostream>

#include "kwise/eigen.hpp"
#include "kwise/kwise.hpp"

int main() {
  Eigen::MatrixXd x = Eigen::MatrixXd::Random(300, 6);
  x.topRows(100).col(2).array() += 10;
  // The library uses this solver too, so unrenamed symbols would be shared.
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(x.transpose() * x);

  const kwise::Clustering result = kwise::subkmeans(kwise::view(x), 2);
  const Eigen::MatrixXd components = kwise::to_eigen(kwise::subspace(result.model).components);
  const double alignment = std::abs(components.row(0).dot(solver.eigenvectors().col(5)));
  const auto labels = kwise::predict(result.model, kwise::view(x.topRows(3)));
  std::cout << "alignment " << alignment << '\n';
  return alignment > 0.99 && result.sizes[1] == 100 && labels[0] == 1 ? 0 : 1;
}
