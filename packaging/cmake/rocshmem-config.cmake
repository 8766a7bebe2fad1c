# For find_package(rocshmem): rushmem under rocSHMEM's name. Like rocSHMEM's, the target
# roc::rocshmem brings HIP and MPI with it, where they are found.

include("${CMAKE_CURRENT_LIST_DIR}/../rushmem/rushmem-config.cmake")

foreach(name rocshmem ROCSHMEM)
  set(${name}_INCLUDE_DIR "${rushmem_PREFIX}/include")
  set(${name}_INCLUDE_DIRS "${rushmem_PREFIX}/include")
  set(${name}_LIBRARY roc::rocshmem)
  set(${name}_LIBRARIES roc::rocshmem)
endforeach()

if(TARGET roc::rocshmem)
  return()
endif()

add_library(roc::rocshmem INTERFACE IMPORTED)
target_link_libraries(roc::rocshmem INTERFACE rushmem::device)

# hip::device compiles C++ sources as HIP, which only a clang can.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND NOT CMAKE_CUDA_COMPILER_LOADED)
  find_package(hip CONFIG QUIET HINTS "$ENV{ROCM_PATH}" /opt/rocm)
  if(TARGET hip::device)
    target_link_libraries(roc::rocshmem INTERFACE hip::device hip::host)
  endif()
endif()

# rocshmem.hpp includes mpi.h if it can.
if(CMAKE_CXX_COMPILER_LOADED AND NOT ROCSHMEM_NO_MPI)
  find_package(MPI QUIET COMPONENTS CXX)
  if(TARGET MPI::MPI_CXX)
    target_link_libraries(roc::rocshmem INTERFACE MPI::MPI_CXX)
  endif()
endif()
