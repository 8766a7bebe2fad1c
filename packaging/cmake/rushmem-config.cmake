# For find_package(rushmem). Paths start from this file, so the tree may move.
#
#   rushmem::rushmem     the shared library
#   rushmem::static      the same, linked in
#   rushmem::device      for HIP or CUDA sources that include <rocshmem/rocshmem.hpp>
#   rushmem::device_rdc  also the plain C device names, for AMD GPUs; only where a clang built them

if(TARGET rushmem::rushmem)
  return()
endif()

get_filename_component(rushmem_PREFIX "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(rushmem_PREFIX "${rushmem_PREFIX}/../../.." ABSOLUTE)
set(rushmem_OSHRUN "${rushmem_PREFIX}/bin/oshrun")

add_library(rushmem::rushmem SHARED IMPORTED)
set_target_properties(rushmem::rushmem PROPERTIES
  IMPORTED_LOCATION "${rushmem_PREFIX}/lib/librushmem.so.0"
  IMPORTED_SONAME librushmem.so.0
  INTERFACE_INCLUDE_DIRECTORIES "${rushmem_PREFIX}/include")

add_library(rushmem::static STATIC IMPORTED)
set_target_properties(rushmem::static PROPERTIES
  IMPORTED_LOCATION "${rushmem_PREFIX}/lib/librushmem.a"
  INTERFACE_INCLUDE_DIRECTORIES "${rushmem_PREFIX}/include"
  INTERFACE_LINK_LIBRARIES "pthread;dl;m"
  INTERFACE_LINK_OPTIONS "LINKER:--gc-sections")

# As -I, which is searched before every -isystem: MPI::MPI_C's folder may have a shmem.h too.
set_target_properties(rushmem::rushmem rushmem::static PROPERTIES IMPORTED_NO_SYSTEM ON SYSTEM OFF)

# As in HIP, the cap on registers lets any kernel without launch bounds have 1,024 threads.
add_library(rushmem::device INTERFACE IMPORTED)
set_target_properties(rushmem::device PROPERTIES
  INTERFACE_LINK_LIBRARIES rushmem::rushmem
  INTERFACE_COMPILE_FEATURES "cxx_std_17;cuda_std_17;hip_std_17"
  INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:-maxrregcount=64>"
  INTERFACE_INCLUDE_DIRECTORIES
    "$<$<COMPILE_LANGUAGE:CUDA>:${rushmem_PREFIX}/include/rushmem_device/hip_on_cuda>")

if(EXISTS "${rushmem_PREFIX}/lib/librocshmem_device.a")
  add_library(rushmem::device_rdc STATIC IMPORTED)
  set_target_properties(rushmem::device_rdc PROPERTIES
    IMPORTED_LOCATION "${rushmem_PREFIX}/lib/librocshmem_device.a"
    INTERFACE_LINK_LIBRARIES rushmem::device
    INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:HIP,CXX>:-fgpu-rdc>"
    INTERFACE_LINK_OPTIONS "-fgpu-rdc;--hip-link")
endif()
