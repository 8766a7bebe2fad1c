# What the specification and our own docs promise beyond each routine's plain result.

foreach(topic IN ITEMS lifecycle heap transfers teams collectives active_sets waiting locks threads
                       fork fast_path)
  add_cases(${topic} ${topic}.c)
endforeach()

# Sandia installs pshmem.h only if it was configured with --enable-profiling.
execute_process(COMMAND ${OSHCC} -E -include pshmem.h -x c /dev/null
  RESULT_VARIABLE lacks_pshmem OUTPUT_QUIET ERROR_QUIET)
if(OWN_COMPILER OR NOT lacks_pshmem)
  add_cases(profiling profiling.c)
endif()

add_cases(page_state page_state.c PES 1 3)
add_cases(globals_pie globals.c FLAGS -fPIE -pie)
add_cases(globals_no_pie globals.c FLAGS -fno-pie -no-pie)
add_cases(large_heap large_heap.c PES 1 2)
add_cases(large_bss large_bss.c PES 1 2)

if(OWN_COMPILER)
  # Another library's pages would be counted too.
  add_cases(footprint footprint.c PES 1 2 8)
  add_cases(profiling_static profiling.c PES 3 FLAGS -static-rushmem)
  add_cases(fork_static fork.c PES 1 3 FLAGS -static)
endif()

# On a described node, groups that span its caches meet in a tree, as those of over 16 PEs do.
if(OWN_COMPILER)
  add_cases(sizes sizes.c PES 1 2 3 8)
  foreach(topic IN ITEMS sizes collectives active_sets teams heap)
    find_cases(${topic}.c)
    foreach(case IN LISTS cases)
      add_case(${topic}/${case}/11/tree "${OSHRUN}" -x RUSHMEM_TOPOLOGY=2x1x2x3 -n 11
        "${CMAKE_CURRENT_BINARY_DIR}/${topic}" ${case})
    endforeach()
  endforeach()
endif()
