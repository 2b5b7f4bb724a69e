# A caller with its own Eigen and -march=native, which must not clash with the library's copy.
cmake_minimum_required(VERSION 3.21)
project(kwise_consumer LANGUAGES CXX)

set(kwise_root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
if(BY_SUBDIRECTORY)
  add_subdirectory(${kwise_root} kwise)
else()
  find_package(kwise REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE kwise::kwise)
target_include_directories(consumer SYSTEM PRIVATE ${kwise_root}/third_party/eigen)
target_compile_options(consumer PRIVATE -march=native)

enable_testing()
add_test(NAME consumer COMMAND consumer)
