cmake_minimum_required(VERSION 3.21)
project(kwise VERSION 0.2.0 LANGUAGES CXX)

option(KWISE_TESTS "Build the C++ tests" OFF)
option(KWISE_BENCHMARKS "Build the C++ benchmark" OFF)
option(KWISE_WERROR "Treat compiler warnings as errors" OFF)
set(KWISE_KERNEL_FLAGS "" CACHE STRING "Further compiler flags for the SIMD kernels")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)

function(kwise_set_warnings target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wno-psabi
                                             -Wno-missing-field-initializers)
    if(KWISE_WERROR)
      target_compile_options(${target} PRIVATE -Werror)
    endif()
  endif()
endfunction()

file(GLOB_RECURSE kwise_sources CONFIGURE_DEPENDS cpp/src/*.cpp)
add_library(kwise STATIC ${kwise_sources})
add_library(kwise::kwise ALIAS kwise)
target_compile_features(kwise PUBLIC cxx_std_20)
target_link_libraries(kwise PUBLIC Threads::Threads)
target_include_directories(kwise
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE cpp/src)
target_include_directories(kwise SYSTEM PRIVATE third_party/eigen third_party/highway third_party/json)
set_target_properties(kwise PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_definitions(kwise PRIVATE
  KWISE_VERSION="${PROJECT_VERSION}"
  KWISE_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
  # A caller's own Eigen or Highway, built with other flags, must not share symbols with ours.
  Eigen=kwise_eigen hwy=kwise_hwy nlohmann=kwise_nlohmann
  EIGEN_DONT_PARALLELIZE
  HWY_HEADER_ONLY HWY_DISABLE_PCLMUL_AES)
# No -march flag anywhere: the kernels are compiled per instruction set and chosen at run time.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
  target_compile_definitions(kwise PRIVATE HWY_BASELINE_TARGETS=HWY_SSE2
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2)")
else()
  target_compile_definitions(kwise PRIVATE HWY_COMPILE_ONLY_STATIC "HWY_DISABLED_TARGETS=HWY_ALL_SVE")
endif()
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
  set(gnu_flag "")
  if(MSVC)
    set(gnu_flag "/clang:")  # clang-cl takes GNU-style flags behind this prefix.
  endif()
  # Without errno, square roots compile to one instruction.
  target_compile_options(kwise PRIVATE ${gnu_flag}-fno-math-errno)
  # A row must round to the same working units in every kernel, so products fuse only where asked.
  file(GLOB kernel_sources CONFIGURE_DEPENDS cpp/src/kernels/*.cpp)
  set_property(SOURCE ${kernel_sources} APPEND PROPERTY COMPILE_OPTIONS ${gnu_flag}-ffp-contract=off
               ${KWISE_KERNEL_FLAGS})
endif()
# Most of a small source's compile time goes to the standard headers, so a folder is one unit. The
# kernels include themselves, and stay apart.
option(KWISE_UNITY "Compile each folder as one unit" ON)
set_target_properties(kwise PROPERTIES UNITY_BUILD ${KWISE_UNITY} UNITY_BUILD_MODE GROUP)
foreach(source ${kwise_sources})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  if(NOT folder STREQUAL "kernels")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endif()
endforeach()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # With this pass, GCC keeps two copies of every integer accumulator, and spills them.
  set_property(SOURCE cpp/src/kernels/nearest.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-tree-pre)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC does not align the stack for wide vectors on Windows (GCC bug 54412).
  target_compile_options(kwise PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
kwise_set_warnings(kwise)

if(SKBUILD)
  find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(pybind11 CONFIG REQUIRED)
  file(GLOB binding_sources CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  pybind11_add_module(_core NO_EXTRAS ${binding_sources})
  target_compile_definitions(_core PRIVATE KWISE_VERSION="${PROJECT_VERSION}")
  target_link_libraries(_core PRIVATE kwise::kwise)
  target_include_directories(_core PRIVATE cpp/src)
  # The bindings hold no hot loops, and one unit parses pybind11 once.
  set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(_core PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
  kwise_set_warnings(_core)
  install(TARGETS _core DESTINATION .)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/kwise)
  install(TARGETS kwise EXPORT kwise-targets)
  install(DIRECTORY cpp/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT kwise-targets NAMESPACE kwise:: DESTINATION ${package_dir})
  write_basic_package_version_file(kwise-config-version.cmake COMPATIBILITY SameMinorVersion)
  install(FILES cpp/cmake/kwise-config.cmake ${PROJECT_BINARY_DIR}/kwise-config-version.cmake
          DESTINATION ${package_dir})
endif()

if(KWISE_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
if(KWISE_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
