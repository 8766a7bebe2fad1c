# The checker, and the report of who waits for what.

set(WHOLE_SUITE_CHECKED OFF CACHE BOOL "Repeat the suite under the checker at more sizes and on the network")

# diagnose(LAUNCHER SUFFIX PROGRAM CASES...)
function(diagnose launcher suffix program)
  foreach(case IN LISTS ARGN)
    add_case(${program}/${case}${suffix} env "LAUNCHER=${launcher}"
      bash "${CMAKE_CURRENT_SOURCE_DIR}/diagnose.sh" ${program} ${case})
  endforeach()
endfunction()

macro(find_mistakes program)
  find_cases(${program}.c "^[A-Z_]*MISTAKE\\(([a-z0-9_]+),")
endmacro()

set(mistaken_programs ordering races collectives memory handles deadlocks)
foreach(program IN LISTS mistaken_programs)
  add_program(${program} ${program}.c FLAGS -g)
  find_mistakes(${program})
  diagnose("${OSHRUN}" "" ${program} ${cases})
endforeach()

add_program(stalled stalled.c OWN_MAIN FLAGS -g)
add_program(shuffled shuffled.c OWN_MAIN FLAGS -g)
add_program(shuffled_bare shuffled.c OWN_MAIN)
add_program(shuffled_static shuffled.c OWN_MAIN FLAGS -g -static-rushmem)
add_program(shuffled_cxx shuffled.c OWN_MAIN CXX FLAGS -g -O0)
add_program(careless careless.c OWN_MAIN FLAGS -g)
add_script(options.sh)
add_script(going_on.sh)
add_script(waits.sh)

add_program(sample_sort ../../examples/sample_sort.c OWN_MAIN)
add_case(examples/sample_sort "${OSHRUN}" --check -n 4 ./sample_sort 100000)

# Cases of the suite that break a rule on purpose, to see what the library then does.
set(ignored_by_counters_count_each_context_apart race)
set(ignored_by_counters_lose_nothing_between_threads race)
set(ignored_by_quiet_keeps_a_later_get_behind_a_put race)
set(ignored_by_contended_signal_adds_lose_no_update race)
set(ignored_by_bad_triplet_fails_on_every_pe argument)
set(ignored_by_hundreds_of_sets_run_in_a_row psync)

# Random programs that are free of races, though they count on rushmem's one atomicity domain.
borrow(robustness/random_programs)
function(check_random_programs suffix pes count)
  add_case(random/${pes}${suffix} env RUSHMEM_CHECK_IGNORE=domain
    ${ARGN} --check -n ${pes} "${PROJECT_BINARY_DIR}/robustness/random_programs" ${pes}000000 ${count})
endfunction()

set(checked_programs api/untyped api/sandia api/collectives rules/lifecycle rules/heap rules/transfers
    rules/teams rules/active_sets rules/locks rules/threads rules/fork errors/late_calls)
if(WHOLE_SUITE_CHECKED)
  # All but the tests of speed, of memory use and of signal handlers.
  list(APPEND checked_programs api/rma api/atomics api/waits api/reductions
       rules/collectives rules/waiting rules/profiling rules/globals_pie)
endif()

# check_suite(SUFFIX PES LAUNCHER...)
function(check_suite suffix pes)
  foreach(program IN LISTS checked_programs)
    borrow_cases(${program})
    foreach(case IN LISTS cases)
      add_case(${program}/${case}/${pes}${suffix} env "RUSHMEM_CHECK_IGNORE=${ignored_by_${case}}"
        ${ARGN} --check -n ${pes} "${PROJECT_BINARY_DIR}/${program}" ${case})
    endforeach()
  endforeach()
endfunction()

check_suite("" 3 "${OSHRUN}")
check_random_programs("" 3 20 "${OSHRUN}")
if(WHOLE_SUITE_CHECKED)
  foreach(pes IN ITEMS 1 2 8)
    check_suite("" ${pes} "${OSHRUN}")
    check_random_programs("" ${pes} 100 "${OSHRUN}")
  endforeach()
endif()

if(block IN_LIST NETWORK_KINDS)
  set(on_two_hosts "${NETWORK_LAUNCH} block")
  if(WHOLE_SUITE_CHECKED)
    check_suite(/ucx 3 "${NETWORK_LAUNCH}" ucx)
    check_suite(/block 4 "${NETWORK_LAUNCH}" block)
    check_random_programs(/block 5 20 "${NETWORK_LAUNCH}" block)
    foreach(program IN LISTS mistaken_programs)
      find_mistakes(${program})
      # Across nodes, SHMEM_TEAM_SHARED numbers its PEs in another way, and shmem_ptr gives null.
      list(REMOVE_ITEM cases atomics_in_two_domains flag_set_through_a_pointer_without_quiet)
      diagnose("${NETWORK_LAUNCH} ucx" /ucx ${program} ${cases})
    endforeach()
  endif()
  diagnose("${on_two_hosts}" /block ordering flag_without_fence)
  diagnose("${on_two_hosts}" /block races counter_without_its_lock volatile_flag_left_unpolled)
  diagnose("${on_two_hosts}" /block collectives two_roots)
  diagnose("${on_two_hosts}" /block deadlocks locks_in_two_orders two_sets_without_fence)
  add_case(going_on/each_place_once_then_a_summary/block env "LAUNCHER=${on_two_hosts}"
    bash "${CMAKE_CURRENT_SOURCE_DIR}/going_on.sh" each_place_once_then_a_summary)
  add_case(waits/unchecked_job/block env "LAUNCHER=${on_two_hosts}" "${ON_HOSTS}"
    bash "${CMAKE_CURRENT_SOURCE_DIR}/waits.sh" unchecked_job)
endif()

need(preloaded "${PEER_OSHCC}" libopenmpi-dev)
if(found)
  add_program(foreign foreign.c OWN_MAIN COMPILER "${PEER_OSHCC}" FLAGS -g -Wno-deprecated-declarations)
  add_script(foreign.sh)
endif()
