# Jobs on libfabric: on its `tcp` provider, and on the stand-in for cards in strict/.

add_script(bindings.sh)

need(libfabric fi_info "libfabric-dev libfabric-bin")
if(NOT found)
  return()
endif()

file(GLOB strict_sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" strict/*)
list(REMOVE_ITEM strict_sources strict/provider.c)
add_program(libstrict-fi.so strict/provider.c OWN_MAIN SOURCES ${strict_sources} COMPILER cc
  FLAGS -shared -fPIC -Wl,-Bsymbolic -lfabric)
add_program(misuse misuse.c FLAGS -lfabric)
add_script(strict.sh)

borrow(dropin/hello errors/misuse errors/ending rules/fork network/card network/scene network/random_programs)
add_program(allocate allocate.c OWN_MAIN)
add_script(choice.sh)

# The network's cases again, each named with its kind of launch.sh.
set(NETWORK_LAUNCH "${CMAKE_CURRENT_SOURCE_DIR}/launch.sh")

# repeat_script_cases(KIND SCRIPT PATTERN [WRAPPER...]): those of network/'s SCRIPT that match.
function(repeat_script_cases kind script pattern)
  find_cases("${PROJECT_SOURCE_DIR}/network/${script}.sh")
  list(FILTER cases INCLUDE REGEX "${pattern}")
  foreach(case IN LISTS cases)
    add_case(${script}/${case}/${kind} env -C "${PROJECT_BINARY_DIR}/network"
      "LAUNCHER=${NETWORK_LAUNCH} ${kind}" ${ARGN} bash "${PROJECT_SOURCE_DIR}/network/${script}.sh" ${case})
  endforeach()
endfunction()

option(EVERY_PROVIDER "Run the suite on each card of the stand-in, and on sockets" OFF)
repeat_suite(tcp 3)
if(EVERY_PROVIDER)
  foreach(kind IN ITEMS sockets cxi efa opx strict_nic)
    repeat_suite(${kind} 3)
  endforeach()
else()
  # The stand-in is slow, so this leaves out the programs that repeat each call for every type, and
  # those about memory on one node, and the cases that make the most round trips.
  set(slowest quiet_keeps_a_later_get_behind_a_put contended_atomics_lose_no_update
      lock_excludes_and_release_completes_puts new_heap_is_reachable_as_soon_as_malloc_returns)
  foreach(program IN ITEMS api/untyped rules/transfers rules/collectives rules/threads rules/fork
                           rules/globals_pie network/traffic)
    repeat_cases(strict 2 ${program} EXCEPT ${slowest})
  endforeach()
  repeat_cases(strict 3 network/lanes)
  repeat_cases(strict_nic 2 rules/locks EXCEPT ${slowest})
endif()
repeat_cases(tcp 3 api/starts)
repeat_script_cases(cxi card "^(small|large|atomics)")
foreach(kind IN ITEMS cxi efa_nic opx)
  add_case(random/${kind} "${NETWORK_LAUNCH}" ${kind} -n 3 "${PROJECT_BINARY_DIR}/network/random_programs" 1 5)
endforeach()

need(hydra mpiexec.hydra mpich)
if(found)
  repeat_cases(tcp_hosts 4 network/traffic)
  repeat_script_cases(tcp_hosts faults "^(misuse|global_exit|killed_pe_is|cut_link_during_(puts|a_wait)|slow)" "${ON_HOSTS}")
  repeat_script_cases(cxi_hosts faults "^cut_link_during_barriers" "${ON_HOSTS}")
endif()

get_directory_property(tests TESTS)
set_property(TEST ${tests} APPEND PROPERTY ENVIRONMENT "STRICT_FOLDER=${CMAKE_CURRENT_BINARY_DIR}")

if(EVERY_PROVIDER)
  set_property(TEST ${tests} PROPERTY TIMEOUT 600)
endif()
