# The inline routines of shmem.h, and what the shortest operations cost in instructions.

# The program counts the calls that reach these.
set(wrapped -Wl,--wrap=shmem_long_p,--wrap=shmem_putmem,--wrap=shmem_long_atomic_fetch_add,--wrap=shmem_quiet,--wrap=shmem_long_test,--wrap=shmem_pe_accessible)
add_cases(inline inline.c PES 1 3 FLAGS -O2 ${wrapped})
add_cases(typed typed.c PES 1 3)
add_script(costs.sh)
add_script(tools.sh)
add_script(sweep.sh)
add_program(unbound unbound.c)
add_script(unbound.sh)
add_program(slow_link ../../bench/slow_link.c OWN_MAIN)

if(ucx IN_LIST NETWORK_KINDS)
  foreach(case IN ITEMS only_this_node_is_inline polling_with_g_ends)
    add_case(inline/${case}/3/ucx "${NETWORK_LAUNCH}" ucx -n 3
      "${CMAKE_CURRENT_BINARY_DIR}/inline" ${case})
  endforeach()
endif()
if(cyclic IN_LIST NETWORK_KINDS)
  add_case(inline/every_pe_of_this_node_is_inline/5/cyclic "${NETWORK_LAUNCH}" cyclic -n 5
    "${CMAKE_CURRENT_BINARY_DIR}/inline" every_pe_of_this_node_is_inline)
endif()
