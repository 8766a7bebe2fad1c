# Jobs that span nodes. A case's name ends with its kind of launch.sh.

set(launch "${CMAKE_CURRENT_SOURCE_DIR}/launch.sh")
set(on_hosts "${CMAKE_CURRENT_SOURCE_DIR}/hosts.sh")

# So that building this folder alone is enough to test it.
add_custom_target(network_programs ALL)
add_dependencies(network_programs errors_misuse errors_ending tools_probe)

# repeat_cases(KIND PES PROGRAM [SOURCE file] [EXCEPT cases...])
# Runs the cases of a program, named by its path in the build, over the network.
function(repeat_cases kind pes program)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "SOURCE" "EXCEPT")
  if(NOT arg_SOURCE)
    set(arg_SOURCE ${program}.c)
  endif()
  find_cases("${PROJECT_SOURCE_DIR}/${arg_SOURCE}" "^[A-Z_]*TEST\\(([a-z0-9_]+)\\)")
  list(REMOVE_ITEM cases "" ${arg_EXCEPT})
  string(REPLACE / _ target ${program})
  add_dependencies(network_programs ${target})
  string(REGEX REPLACE "^network/" "" name ${program})
  foreach(case IN LISTS cases)
    add_case(${name}/${case}/${pes}/${kind}
      "${launch}" ${kind} -n ${pes} "${PROJECT_BINARY_DIR}/${program}" ${case})
  endforeach()
endfunction()

# repeat_script(KIND SCRIPT [WRAPPER...]): runs each case of a script in its own folder's build.
function(repeat_script kind script)
  cmake_path(GET script PARENT_PATH folder)
  string(REGEX REPLACE "^network/|\\.sh$" "" name ${script})
  find_cases("${PROJECT_SOURCE_DIR}/${script}" "^test_([a-z0-9_]+)\\(\\)")
  foreach(case IN LISTS cases)
    add_case(${name}/${case}/${kind} env -C "${PROJECT_BINARY_DIR}/${folder}"
      "LAUNCHER=${launch} ${kind}" ${ARGN} bash "${PROJECT_SOURCE_DIR}/${script}" ${case})
  endforeach()
endfunction()

# Every case that is not about one node's memory use or speed.
function(repeat_suite kind pes)
  foreach(program IN ITEMS api/untyped api/sandia api/rma api/atomics api/waits api/collectives
      api/reductions rules/lifecycle rules/heap rules/transfers rules/teams rules/collectives
      rules/active_sets rules/waiting rules/locks rules/threads rules/fork rules/profiling
      rules/large_heap rules/large_bss errors/late_calls network/traffic)
    repeat_cases(${kind} ${pes} ${program})
  endforeach()
  repeat_cases(${kind} ${pes} rules/globals_pie SOURCE rules/globals.c)
  repeat_cases(${kind} ${pes} rules/globals_no_pie SOURCE rules/globals.c)
endfunction()

add_program(traffic traffic.c)
add_program(scene scene.c)
add_program(old_ucx old_ucx.c OWN_MAIN COMPILER cc FLAGS -shared -fPIC)

if(slurm_pmix IN_LIST TESTED_LAUNCHERS)
  repeat_script(slurm network/allocation.sh "${on_hosts}" "${PROJECT_SOURCE_DIR}/dropin/slurm.sh" --on-hosts)
endif()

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
repeat_script(block network/handover.sh "${on_hosts}")

need(hydra mpiexec.hydra mpich)
if(found)
  list(APPEND kinds block)
  repeat_suite(block 4)
  # A unique id works on one host only.
  repeat_cases(block 4 api/starts EXCEPT from_unique_id)
  repeat_script(block network/faults.sh "${on_hosts}")
  foreach(program IN ITEMS api/collectives api/reductions rules/collectives rules/teams
                           rules/active_sets network/traffic)
    repeat_cases(cyclic 4 ${program})
    repeat_cases(irregular 5 ${program})
  endforeach()
endif()

need(openmpi mpirun.openmpi openmpi-bin)
if(found)
  list(APPEND kinds openmpi)
  repeat_cases(openmpi 4 network/traffic)
  repeat_script(openmpi network/faults.sh "${on_hosts}")
  # Not MPICH: on UCX over TCP, its 4.0 hangs in MPI_Finalize even without us.
  if(TARGET dropin_openmpi_starts)
    repeat_cases(openmpi 4 dropin/openmpi_starts SOURCE dropin/mpi_starts.c EXCEPT from_unique_ids)
    repeat_cases(openmpi 4 dropin/openmpi_orders SOURCE dropin/mpi_orders.c)
  endif()
endif()

set(NETWORK_KINDS ${kinds} PARENT_SCOPE)
