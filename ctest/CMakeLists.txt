# Tests rushmem as a C user meets it: through an installed tree's wrappers and launcher.
#
#   cmake -S ctest -B DIR -DRUSHMEM_PREFIX=PREFIX && cmake --build DIR && ctest --test-dir DIR
#
# A test's name starts with its folder, so `ctest -R '^rules/locks/'` runs one file's cases.
cmake_minimum_required(VERSION 3.20)
project(rushmem_tests NONE)
enable_testing()

set(RUSHMEM_PREFIX "" CACHE PATH "The installed tree to test")
if(NOT EXISTS "${RUSHMEM_PREFIX}/bin/oshrun")
  message(FATAL_ERROR "Run `make install PREFIX=DIR`, then pass -DRUSHMEM_PREFIX=DIR.")
endif()

# The defaults are not cached, so that they follow a change of prefix.
set(OSHCC "" CACHE STRING "C compiler command, as a list (default: the prefix's oshcc)")
set(OSHCXX "" CACHE STRING "C++ compiler command, as a list (default: the prefix's oshc++)")
set(OSHRUN "" CACHE STRING "Launcher command, as a list (default: the prefix's oshrun)")

# With another vendor's compiler, leave out what needs our own headers or link options.
set(OWN_COMPILER OFF)
if(NOT OSHCC)
  set(OWN_COMPILER ON)
  set(OSHCC "${RUSHMEM_PREFIX}/bin/oshcc")
endif()
if(NOT OSHCXX)
  set(OSHCXX "${RUSHMEM_PREFIX}/bin/oshc++")
endif()
if(NOT OSHRUN)
  set(OSHRUN "${RUSHMEM_PREFIX}/bin/oshrun")
endif()

include(support/suite.cmake)

add_subdirectory(api)
add_subdirectory(rules)
add_subdirectory(errors)
if(OWN_COMPILER)
  add_subdirectory(tools)
endif()
