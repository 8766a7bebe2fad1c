# Jobs that must neither hang, leak nor misreport, under each launcher and placement.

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

add_program(random_programs random/main.c OWN_MAIN
  SOURCES random/draws.c random/plan.c random/perform.c random/program.h)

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
