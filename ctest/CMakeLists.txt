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

# What dropin/ tries. full.sh passes other values.
set(TESTED_LAUNCHERS rushmem openmpi hydra hydra_port CACHE STRING "Kinds of dropin/launch.sh")
set(OPENMPI_PREFIX /usr CACHE PATH "The Open MPI whose launcher and MPI are used")
set(PEER_OSHCC /usr/bin/oshcc CACHE FILEPATH "The other library's compiler")

set(OSHCC "${RUSHMEM_PREFIX}/bin/oshcc")
set(OSHCXX "${RUSHMEM_PREFIX}/bin/oshc++")
set(OSHRUN "${RUSHMEM_PREFIX}/bin/oshrun")
set(NETWORK_LAUNCH "${PROJECT_SOURCE_DIR}/network/launch.sh")
set(ON_HOSTS "${PROJECT_SOURCE_DIR}/network/hosts.sh")
# With another library's compiler, leave out what needs our own headers or link options.
set(OWN_COMPILER ON)
set(LAUNCHERS rushmem)

include(support/suite.cmake)
add_harness()

# A folder may use the programs of those above it. dropin/ sets INSTALLED_LAUNCHERS and network/ sets
# NETWORK_KINDS, and each names what is missing, so that the rest need not.
add_subdirectory(api)
add_subdirectory(rules)
add_subdirectory(errors)
add_subdirectory(commands)
add_subdirectory(dropin)
add_subdirectory(network)
add_subdirectory(ofi)
add_subdirectory(speed)
add_subdirectory(gpu)
add_subdirectory(robustness)
add_subdirectory(memory)
add_subdirectory(checker)
add_subdirectory(profiler)
add_subdirectory(packaging)
