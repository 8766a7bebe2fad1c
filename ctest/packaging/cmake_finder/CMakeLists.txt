# A project that knows only other libraries' names. users.sh builds it.
cmake_minimum_required(VERSION 3.20)
project(finder C)
find_library(SHMEM_LIBRARY NAMES oshmem sma REQUIRED)
find_path(SHMEM_INCLUDE shmem.h REQUIRED)

add_executable(ring ../../../examples/ring.c)
target_include_directories(ring PRIVATE ${SHMEM_INCLUDE})
target_link_libraries(ring ${SHMEM_LIBRARY})
