# Jobs that span nodes. A case's name ends with its kind of launch.sh.

borrow(errors/misuse errors/ending commands/probe)

# repeat_cases(KIND PES PROGRAM [EXCEPT cases...])
# Runs the cases of a program, named by its path in the build, over the network.
function(repeat_cases kind pes program)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "EXCEPT")
  borrow_cases(${program})
  list(REMOVE_ITEM cases "" ${arg_EXCEPT})
  # These stop a PE that must be on another node than PE 0.
  if(kind MATCHES "block|cyclic|irregular|openmpi|hosts")
    list(REMOVE_ITEM cases quiet_waits_for_its_own_context_alone put_signal_nbi_does_not_wait_for_its_target)
  endif()
  if(kind MATCHES "mock|nic|strict|cxi|efa|opx|sockets")
    list(REMOVE_ITEM cases idle_pe_sleeps loading_the_fabric_leaves_signals_alone)
    # These allocate gibibytes that they never touch, and RDMA pins them all.
    if(program MATCHES "^rules/large_")
      return()
    endif()
  endif()
  # These allow a PE 32 MiB, and libfabric 1.17's `tcp` takes more by itself.
  if(kind MATCHES "^(tcp|sockets)")
    list(REMOVE_ITEM cases offsets_and_strides_pass_4_gib calloc_multiplies_in_64_bits
      untouched_gibibyte_stays_out_of_memory fork_does_not_fill_it_in)
  endif()
  string(REGEX REPLACE "^network/" "" name ${program})
  foreach(case IN LISTS cases)
    add_case(${name}/${case}/${pes}/${kind}
      "${NETWORK_LAUNCH}" ${kind} -n ${pes} "${PROJECT_BINARY_DIR}/${program}" ${case})
  endforeach()
endfunction()

# repeat_script(KIND SCRIPT [WRAPPER...]): runs each case of a script in its own folder's build.
function(repeat_script kind script)
  cmake_path(GET script PARENT_PATH folder)
  string(REGEX REPLACE "^network/|\\.sh$" "" name ${script})
  find_cases("${PROJECT_SOURCE_DIR}/${script}")
  foreach(case IN LISTS cases)
    add_case(${name}/${case}/${kind} env -C "${PROJECT_BINARY_DIR}/${folder}"
      "LAUNCHER=${NETWORK_LAUNCH} ${kind}" ${ARGN} bash "${PROJECT_SOURCE_DIR}/${script}" ${case})
  endforeach()
endfunction()

# Every case that is not about one node's memory use or speed.
function(repeat_suite kind pes)
  foreach(program IN ITEMS api/untyped api/sandia api/rma api/atomics api/waits api/collectives
      api/reductions rules/lifecycle rules/heap rules/transfers rules/teams rules/collectives
      rules/active_sets rules/waiting rules/locks rules/threads rules/fork rules/profiling
      rules/globals_pie rules/globals_no_pie rules/large_heap rules/large_bss errors/late_calls
      network/traffic network/lanes)
    repeat_cases(${kind} ${pes} ${program})
  endforeach()
endfunction()

add_program(traffic traffic.c)
add_program(lanes lanes.c SOURCES stopped.h)
add_program(card card.c)
add_program(scene scene.c)
add_program(old_ucx old_ucx.c OWN_MAIN COMPILER cc FLAGS -shared -fPIC)

if(slurm_pmix IN_LIST TESTED_LAUNCHERS)
  repeat_script(slurm network/allocation.sh "${ON_HOSTS}" "${PROJECT_SOURCE_DIR}/dropin/slurm.sh" --on-hosts)
endif()

# The mock fabric runs the code for RDMA cards.
repeat_suite(mock 3)
foreach(program IN ITEMS api/atomics rules/transfers rules/locks rules/threads network/traffic)
  repeat_cases(mock_nic 3 ${program})
endforeach()
repeat_script(mock network/card.sh env RUSHMEM_FABRIC=mock:1)
foreach(pes IN ITEMS 2 4 6)
  add_case(lanes/collectives_of_every_size/${pes}/mock "${NETWORK_LAUNCH}" mock -n ${pes}
    "${CMAKE_CURRENT_BINARY_DIR}/lanes" collectives_of_every_size_agree_with_arithmetic)
endforeach()
file(GLOB random RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ../robustness/random/[dp]*)
add_program(random_programs ../robustness/random/main.c OWN_MAIN SOURCES ${random})
foreach(seed RANGE 7)
  math(EXPR pes "2 + ${seed} % 3")
  set(kind mock)
  if(seed GREATER 3)
    set(kind mock_nic)
  endif()
  add_case(random/${seed}/${kind} env RUSHMEM_FABRIC=mock:${seed} "${NETWORK_LAUNCH}" ${kind} -n ${pes}
    "${CMAKE_CURRENT_BINARY_DIR}/random_programs" ${seed}000 15)
endforeach()

execute_process(COMMAND /sbin/ldconfig -p OUTPUT_VARIABLE libraries)
if(NOT libraries MATCHES "libucp\\.so\\.0" AND NOT DEFINED ENV{TESTED_UCX})
  need(ucx libucp.so.0 libucx0)
  return()
endif()

set(kinds ucx)
repeat_suite(ucx 3)
repeat_cases(ucx 3 api/starts)
repeat_cases(ucx 3 dropin/restart)
repeat_script(ucx errors/checks.sh)
repeat_script(ucx errors/endings.sh)
repeat_script(ucx network/scale.sh)
repeat_script(block network/handover.sh "${ON_HOSTS}")
repeat_script(block network/mpi.sh "${ON_HOSTS}")

need(hydra mpiexec.hydra mpich)
if(found)
  list(APPEND kinds block)
  repeat_suite(block 4)
  repeat_cases(block 4 api/starts)
  repeat_cases(block_nic 4 network/traffic)
  repeat_cases(block_nic 4 rules/locks)
  repeat_script(block network/faults.sh "${ON_HOSTS}")
  repeat_script(hydra_h2 commands/options.sh "${ON_HOSTS}")
  foreach(program IN ITEMS api/collectives api/reductions rules/collectives rules/teams
                           rules/active_sets network/traffic network/lanes)
    repeat_cases(cyclic 4 ${program})
    repeat_cases(cyclic 5 ${program})
    repeat_cases(irregular 5 ${program})
  endforeach()
  repeat_script(cyclic_3 network/placement.sh "${ON_HOSTS}")
  foreach(pes IN ITEMS 4 7)
    add_case(random/${pes}/cyclic_3 "${NETWORK_LAUNCH}" cyclic_3 -n ${pes}
      "${CMAKE_CURRENT_BINARY_DIR}/random_programs" ${pes}000 15)
  endforeach()
endif()

need(openmpi mpirun.openmpi openmpi-bin)
if(found)
  list(APPEND kinds openmpi)
  repeat_cases(openmpi 4 network/traffic)
  repeat_script(openmpi network/faults.sh "${ON_HOSTS}")
  repeat_script(openmpi_h2 commands/options.sh "${ON_HOSTS}")
  # Not MPICH: on UCX over TCP, its 4.0 hangs in MPI_Finalize even without us.
  if(TARGET dropin_openmpi_starts)
    repeat_cases(openmpi 4 dropin/openmpi_starts)
    repeat_cases(openmpi 4 dropin/openmpi_orders)
  endif()
endif()

set(NETWORK_KINDS ${kinds} PARENT_SCOPE)
