# A project that uses an installed rushmem. users.sh builds it.
cmake_minimum_required(VERSION 3.20)
project(user C CXX)
find_package(rushmem ${WANTED} REQUIRED)

add_executable(shared ../../../examples/ring.c)
target_link_libraries(shared rushmem::rushmem)

add_executable(static ../forks.c)
target_link_libraries(static rushmem::static -static)

# The target must raise this to what the device headers need.
set(CMAKE_CXX_STANDARD 11)
add_executable(device device.cpp)
target_link_libraries(device rushmem::device)
