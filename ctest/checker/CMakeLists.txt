# The checker, and the report of who waits for what.

set(network_launch "${PROJECT_SOURCE_DIR}/network/launch.sh")

function(judge launcher suffix program)
  foreach(case IN LISTS ARGN)
    add_case(${program}/${case}${suffix} env "LAUNCHER=${launcher}"
      bash "${CMAKE_CURRENT_SOURCE_DIR}/judge.sh" ${program} ${case})
  endforeach()
endfunction()

foreach(program IN ITEMS ordering races collectives memory handles deadlocks)
  add_program(${program} ${program}.c FLAGS -g)
  find_cases(${program}.c "^[A-Z_]*MISTAKE\\(([a-z0-9_]+),")
  judge("${RUSHMEM_PREFIX}/bin/oshrun" "" ${program} ${cases})
endforeach()
