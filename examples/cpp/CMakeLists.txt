cmake_minimum_required(VERSION 3.21)
project(kwise_example LANGUAGES CXX)

find_package(kwise REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE kwise::kwise)

enable_testing()
add_test(NAME example COMMAND example)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "3 clusters in 2 dimensions")

add_executable(predict predict.cpp)
target_link_libraries(predict PRIVATE kwise::kwise)

add_executable(moons moons.cpp)
target_link_libraries(moons PRIVATE kwise::kwise)
add_test(NAME moons COMMAND moons)
set_tests_properties(moons PROPERTIES PASS_REGULAR_EXPRESSION "^2 moons.*an outlier")
