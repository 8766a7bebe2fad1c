# How programs are built, and how the cases in a source file become CTest tests.

set(COMPILE_FLAGS -O1 -Wall -Wextra -Werror -pthread -D_GNU_SOURCE=1
    "-I${PROJECT_SOURCE_DIR}" "-I${PROJECT_SOURCE_DIR}/support")
set(HARNESS "${PROJECT_BINARY_DIR}/harness.o")
set(SKIPPED 77)

# A fresh install rebuilds the programs: some hold a static copy of the library.
file(GLOB SHARED_INPUTS CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.h" "${PROJECT_SOURCE_DIR}/*/*.h"
     "${RUSHMEM_PREFIX}/include/*.h" "${RUSHMEM_PREFIX}/lib/librushmem.a")

add_custom_command(OUTPUT "${HARNESS}"
  COMMAND ${OSHCC} ${COMPILE_FLAGS} -c "${PROJECT_SOURCE_DIR}/support/harness.c" -o "${HARNESS}"
  DEPENDS support/harness.c ${SHARED_INPUTS} VERBATIM)
add_custom_target(harness DEPENDS "${HARNESS}")

# add_program(NAME SOURCE [CXX] [OWN_MAIN] [FLAGS ...])
function(add_program name source)
  cmake_parse_arguments(PARSE_ARGV 2 arg "CXX;OWN_MAIN" "" FLAGS)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
  if(arg_CXX)
    set(compile ${OSHCXX} -std=c++11 -x c++ "${source}" -x none)
  else()
    set(compile ${OSHCC} -std=c11 "${source}")
  endif()
  if(NOT arg_OWN_MAIN)
    list(APPEND compile "${HARNESS}")
  endif()
  add_custom_command(OUTPUT ${name}
    COMMAND ${compile} ${COMPILE_FLAGS} ${arg_FLAGS} -o ${name}
    DEPENDS "${source}" "${HARNESS}" VERBATIM)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  add_custom_target(${folder}_${name} ALL DEPENDS ${name})
  add_dependencies(${folder}_${name} harness)
endfunction()

# Sets `cases` to the first group of PATTERN on each line of SOURCE that matches it.
function(find_cases source pattern)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(STRINGS ${source} lines REGEX "${pattern}")
  list(TRANSFORM lines REPLACE "${pattern}.*" "\\1")
  if(NOT lines)
    message(FATAL_ERROR "${source} has no cases")
  endif()
  set(cases ${lines} PARENT_SCOPE)
endfunction()

function(add_case name)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  add_test(NAME ${folder}/${name} COMMAND ${ARGN})
  # Matching the message too means that a launcher that loses the status hides nothing.
  set_tests_properties(${folder}/${name} PROPERTIES LABELS ${folder} TIMEOUT 120
    SKIP_RETURN_CODE ${SKIPPED} FAIL_REGULAR_EXPRESSION "CHECK FAILED")
endfunction()

# add_cases(NAME SOURCE [PES counts...] [options of add_program])
# Builds SOURCE and runs each of its TEST cases as a job at each PE count.
function(add_cases name source)
  cmake_parse_arguments(PARSE_ARGV 2 arg "CXX" "" "PES;FLAGS")
  if(NOT arg_PES)
    set(arg_PES 1 2 3 8)
  endif()
  set(language "")
  if(arg_CXX)
    set(language CXX)
  endif()
  add_program(${name} ${source} ${language} FLAGS ${arg_FLAGS})
  find_cases(${source} "^[A-Z_]*TEST\\(([a-z0-9_]+)\\)")
  foreach(case IN LISTS cases)
    foreach(pes IN LISTS arg_PES)
      add_case(${name}/${case}/${pes}
        ${OSHRUN} -n ${pes} "${CMAKE_CURRENT_BINARY_DIR}/${name}" ${case})
    endforeach()
  endforeach()
endfunction()

# Runs each test_* function of a shell script, in the folder that holds its programs.
function(add_script script)
  cmake_path(GET script STEM name)
  list(JOIN OSHRUN " " launcher)
  find_cases(${script} "^test_([a-z0-9_]+)\\(\\)")
  foreach(case IN LISTS cases)
    add_case(${name}/${case} "${CMAKE_COMMAND}" -E env "PREFIX=${RUSHMEM_PREFIX}"
      "LAUNCHER=${launcher}" bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${case})
  endforeach()
endfunction()
