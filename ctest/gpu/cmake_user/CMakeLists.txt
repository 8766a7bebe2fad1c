cmake_minimum_required(VERSION 3.20)
project(user CXX)

find_package(rocshmem 2.0 REQUIRED)
find_package(ROCSHMEM 3.3 REQUIRED)

add_executable(user user.cpp)
target_link_libraries(user PRIVATE roc::rocshmem)
target_compile_options(user PRIVATE -Wall -Wextra -Werror)
