# The suite again, built once by another library's oshcc and run with ours preloaded.

set(OSHCC "${PEER_OSHCC}")
set(OWN_COMPILER OFF)
# Their headers mark what is deprecated, and lack some of the standard's consts.
list(APPEND COMPILE_FLAGS -Wno-deprecated-declarations -Wno-discarded-qualifiers)
# Sandia added its scans after 1.5.3 without changing its version.
execute_process(COMMAND ${OSHCC} -E -include shmemx.h -x c /dev/null
  OUTPUT_VARIABLE declarations COMMAND_ERROR_IS_FATAL ANY)
if(NOT declarations MATCHES sum_inscan)
  list(APPEND COMPILE_FLAGS -DLACKS_SCANS)
endif()
add_harness()

add_program(caller ../caller.c OWN_MAIN FLAGS -DHANDLES)
add_script(launchers.sh)

cmake_path(REPLACE_FILENAME PEER_OSHCC oshmem_info OUTPUT_VARIABLE oshmem_info)
set(PRELOAD "${RUSHMEM_PREFIX}/lib/librushmem.so")
if(EXISTS "${oshmem_info}" AND openmpi IN_LIST LAUNCHERS)
  set(LAUNCHERS openmpi)
  add_cases(mpi_orders ../mpi_orders.c PES 3)
endif()

# Hydra's port differs from its descriptor only in how a job starts and ends.
set(LAUNCHERS ${INSTALLED_LAUNCHERS})
list(REMOVE_ITEM LAUNCHERS hydra_port)
add_subdirectory("${PROJECT_SOURCE_DIR}/api" api)
add_subdirectory("${PROJECT_SOURCE_DIR}/rules" rules)

# These scripts expect nothing on stderr but our own line, which only our launcher allows.
list(FILTER LAUNCHERS INCLUDE REGEX "^rushmem$")
add_subdirectory("${PROJECT_SOURCE_DIR}/errors" errors)
