# Jobs that must neither hang, leak nor misreport, under each launcher and placement.

option(EVERY_SETTING "Also run the slower cases of robustness/" OFF)

# Each is a launch.sh and its kind.
set(one_node dropin/rushmem)
set(two_nodes "")
foreach(launcher IN ITEMS openmpi hydra)
  if(launcher IN_LIST INSTALLED_LAUNCHERS)
    list(APPEND one_node dropin/${launcher})
  endif()
endforeach()
foreach(kind IN ITEMS block openmpi)
  if(kind IN_LIST NETWORK_KINDS)
    list(APPEND two_nodes network/${kind})
  endif()
endforeach()
set(loopback "")
if(ucx IN_LIST NETWORK_KINDS)
  set(loopback network/ucx)
endif()

# Sets `launch` to a setting's command, and `suffix` to its part of a case's name.
macro(choose_setting setting)
  string(REPLACE / "/launch.sh;" launch ${setting})
  set(launch "${PROJECT_SOURCE_DIR}/${launch}")
  string(REGEX REPLACE "^dropin/" "" suffix ${setting})
endmacro()

set(random random/main.c OWN_MAIN SOURCES random/draws.c random/plan.c random/perform.c random/program.h)
add_program(random_programs ${random})

function(add_random_programs setting pes count)
  choose_setting(${setting})
  add_case(random/${pes}/${suffix}
    ${launch} -n ${pes} "${CMAKE_CURRENT_BINARY_DIR}/random_programs" ${pes}000000 ${count})
endfunction()

foreach(pes IN ITEMS 1 2 3 8)
  add_random_programs(dropin/rushmem ${pes} 200)
endforeach()
foreach(setting IN LISTS loopback two_nodes)
  add_random_programs(${setting} 5 50)
endforeach()

# under(SCRIPT SETTINGS... [ALSO case/setting...]): runs each case of a script in each setting.
# Open MPI's launcher takes seconds to end a failed job, and valgrind to start, so by default those
# get only the cases in ALSO.
function(under script)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "ALSO")
  cmake_path(GET script STEM name)
  find_cases(${script})
  foreach(setting IN LISTS arg_UNPARSED_ARGUMENTS)
    choose_setting(${setting})
    list(JOIN launch " " launch)
    set(hosts "")
    if(setting IN_LIST two_nodes)
      set(hosts "${ON_HOSTS}")
    endif()
    foreach(case IN LISTS cases)
      set(is_slow OFF)
      if(setting MATCHES openmpi OR "${case}/${suffix}" MATCHES "^valgrind.*/(hydra|network)")
        set(is_slow ON)
      endif()
      if(EVERY_SETTING OR NOT is_slow OR ${case}/${suffix} IN_LIST arg_ALSO)
        add_case(${name}/${case}/${suffix} env "LAUNCHER=${launch}" ${hosts}
          bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${case})
      endif()
    endforeach()
  endforeach()
endfunction()

add_program(deaths deaths.c)
add_program(workloads workloads.c)
add_program(unique_id unique_id.c)
add_program(no_tracing no_tracing.c OWN_MAIN COMPILER cc)
add_program(variables variables.c OWN_MAIN FLAGS -Wl,--build-id)
add_program(variables_swapped variables.c OWN_MAIN FLAGS -Wl,--build-id -DSWAPPED)
add_program(variables_role variables.c OWN_MAIN FLAGS -Wl,--build-id -DROLE)
add_program(random_programs_no_pie ${random} FLAGS -O0 -fno-pie -no-pie -static-rushmem)
add_program(random_programs_static ${random} FLAGS -O0 -static)
execute_process(COMMAND ${OSHCC} -fsanitize=address "${PROJECT_SOURCE_DIR}/commands/hello.c" -o /dev/null
  RESULT_VARIABLE lacks_sanitizer ERROR_QUIET)
if(NOT lacks_sanitizer)
  add_program(random_programs_asan ${random} FLAGS -O0 -fsanitize=address)
endif()
borrow(errors/misuse)

set(everywhere ${one_node} ${two_nodes})
under(deaths.sh ${everywhere} ALSO global_exit/openmpi return_from_main/openmpi crash/openmpi
  status_after_finalize/openmpi exit_completes_no_barrier/openmpi exit_zero_before_init/openmpi
  launcher_is_killed/openmpi launchers_daemon_is_killed/network/openmpi)
under(refusals.sh ${everywhere} ALSO bad_size/openmpi another_version_of_the_library/openmpi)
under(confinement.sh ${everywhere} ALSO allocation_beyond_the_cgroup/openmpi cpu_quota/openmpi)
under(delays.sh ${everywhere} ALSO two_jobs_at_once/openmpi stop_and_continue/openmpi)
under(memory_checkers.sh ${everywhere} ALSO static_link/openmpi)
under(soak.sh ${everywhere} ${loopback} ALSO clean_jobs/openmpi)
under(neighbours.sh dropin/rushmem)

function(add_cycles setting pes count)
  choose_setting(${setting})
  add_case(cycles_leak_nothing/${count}/${pes}/${suffix}
    ${launch} -x CYCLES=${count} -n ${pes} "${CMAKE_CURRENT_BINARY_DIR}/workloads" cycles_leak_nothing)
endfunction()

add_cycles(dropin/rushmem 1 1000000)
add_cycles(dropin/rushmem 3 20000)
foreach(setting IN LISTS loopback)
  add_cycles(${setting} 2 3000)
endforeach()

list(TRANSFORM one_node REPLACE dropin/ "" OUTPUT_VARIABLE LAUNCHERS)
add_cases(destructors destructors.cpp CXX PES 3)
