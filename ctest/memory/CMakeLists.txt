# How symmetric memory is set up: huge pages, private globals, and what a job leaves behind.

add_cases(pages pages.c PES 1 2)
add_cases(global_pages global_pages.c PES 2)
add_cases(global_pages_no_pie global_pages.c PES 2 FLAGS -fno-pie -no-pie)
add_cases(descriptors descriptors.c PES 1 3)
add_cases(small_stacks small_stacks.c PES 1 3)
foreach(tool IN ITEMS RUSHMEM_CHECK=1 RUSHMEM_PROFILE=small_stacks_profile)
  string(REGEX MATCH "CHECK|PROFILE" name ${tool})
  add_case(small_stacks/${name} "${OSHRUN}" -x ${tool} -n 3 "${CMAKE_CURRENT_BINARY_DIR}/small_stacks" on_a_thread)
endforeach()
add_cases(private private.c PES 1 2 3 8 FLAGS -static)

add_program(early_thread.so early_thread.c OWN_MAIN COMPILER cc FLAGS -shared -fPIC)
add_program(early_handler.so early_handler.c OWN_MAIN COMPILER cc FLAGS -shared -fPIC)
add_program(late_load late_load.c OWN_MAIN COMPILER cc FLAGS -ldl)
add_program(workloads workloads.c)
add_script(loading.sh)
add_script(collectives.sh)

# The suite again, with globals that peers cannot map.
set(preload "LD_PRELOAD=${RUSHMEM_PREFIX}/lib/librushmem.so:${CMAKE_CURRENT_BINARY_DIR}/early_thread.so")
foreach(program IN ITEMS api/rma api/atomics api/waits api/collectives api/reductions rules/transfers
    rules/collectives rules/active_sets rules/waiting rules/locks rules/threads rules/fork)
  borrow_cases(${program})
  # These store to a peer's global through shmem_ptr.
  list(REMOVE_ITEM cases fence_orders_puts_and_plain_stores_to_one_target plain_puts_and_stores_wake_a_sleeping_waiter)
  foreach(case IN LISTS cases)
    add_case(private/${program}/${case}
      "${OSHRUN}" -x "${preload}" -n 3 "${PROJECT_BINARY_DIR}/${program}" ${case})
  endforeach()
endforeach()
borrow(robustness/random_programs)
add_case(private/random "${OSHRUN}" -x "${preload}" -n 3 "${PROJECT_BINARY_DIR}/robustness/random_programs" 7000000 100)

foreach(kind IN ITEMS ucx block)
  if(kind IN_LIST NETWORK_KINDS)
    add_case(private/random/${kind} "${NETWORK_LAUNCH}" ${kind} -x "${preload}" -n 4
      "${PROJECT_BINARY_DIR}/robustness/random_programs" 8000000 30)
    repeat_cases(${kind} 4 memory/small_stacks)
    repeat_script(${kind} memory/collectives.sh)
  endif()
endforeach()
if(ucx IN_LIST NETWORK_KINDS)
  add_case(descriptors/closed_after_finalize/ucx "${NETWORK_LAUNCH}" ucx -n 3
    "${CMAKE_CURRENT_BINARY_DIR}/descriptors" closed_after_finalize)
endif()
