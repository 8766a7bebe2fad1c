# How programs are built, and how the cases in a source file become CTest tests.

set(COMPILE_FLAGS -O1 -Wall -Wextra -Werror -pthread -D_GNU_SOURCE=1
    "-I${PROJECT_SOURCE_DIR}" "-I${PROJECT_SOURCE_DIR}/support")
set(SKIPPED 77)

# A fresh install rebuilds the programs: some hold a static copy of the library.
file(GLOB SHARED_INPUTS CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.h" "${PROJECT_SOURCE_DIR}/*/*.h"
     "${RUSHMEM_PREFIX}/include/*.h" "${RUSHMEM_PREFIX}/lib/librushmem.a")

# Sets `target` to a name that no other folder's NAME has. A source folder may be built twice.
function(name_target name)
  file(RELATIVE_PATH path "${PROJECT_BINARY_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  string(REPLACE / _ target ${path})
  set(target ${target} PARENT_SCOPE)
endfunction()

# Builds the harness with OSHCC, for this folder and those added from it.
function(add_harness)
  set(source "${PROJECT_SOURCE_DIR}/support/harness.c")
  add_custom_command(OUTPUT harness.o COMMAND ${OSHCC} ${COMPILE_FLAGS} -c "${source}" -o harness.o
    DEPENDS "${source}" ${SHARED_INPUTS} VERBATIM)
  name_target(harness)
  add_custom_target(${target} DEPENDS harness.o)
  set(HARNESS "${CMAKE_CURRENT_BINARY_DIR}/harness.o" PARENT_SCOPE)
  set(HARNESS_TARGET ${target} PARENT_SCOPE)
endfunction()

# add_program(NAME SOURCE [CXX] [OWN_MAIN] [SOURCES others...] [COMPILER command...] [FLAGS ...])
function(add_program name source)
  cmake_parse_arguments(PARSE_ARGV 2 arg "CXX;OWN_MAIN" "" "SOURCES;COMPILER;FLAGS")
  if(arg_COMPILER)
    set(OSHCC ${arg_COMPILER})
  endif()
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
  if(arg_CXX)
    set(compile ${OSHCXX} -std=c++11 -x c++ "${source}" -x none)
  else()
    set(compile ${OSHCC} -std=c11 "${source}")
  endif()
  list(TRANSFORM arg_SOURCES PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
  list(APPEND compile ${arg_SOURCES})
  list(FILTER compile EXCLUDE REGEX "\\.h$")
  if(NOT arg_OWN_MAIN)
    list(APPEND compile "${HARNESS}")
  endif()
  add_custom_command(OUTPUT ${name}
    COMMAND ${compile} ${COMPILE_FLAGS} ${arg_FLAGS} -o ${name}
    DEPENDS "${source}" ${arg_SOURCES} "${HARNESS}" VERBATIM)
  name_target(${name})
  add_custom_target(${target} ALL DEPENDS ${name})
  add_dependencies(${target} ${HARNESS_TARGET})
  set_target_properties(${target} PROPERTIES CASES_FILE "${source}")
endfunction()

# find_cases(SOURCE [PATTERN]): sets `cases` to the names of SOURCE's TESTs or test_* functions, or to
# the first group of PATTERN on each line that matches it.
function(find_cases source)
  if(ARGC GREATER 1)
    set(pattern "${ARGV1}")
  elseif(source MATCHES "\\.sh$")
    set(pattern "^test_([a-z0-9_]+)\\(\\)")
  else()
    set(pattern "^[A-Z_]*TEST\\(([a-z0-9_]+)\\)")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(STRINGS ${source} lines REGEX "${pattern}")
  list(TRANSFORM lines REPLACE "${pattern}.*" "\\1")
  if(NOT lines)
    message(FATAL_ERROR "${source} has no cases")
  endif()
  set(cases ${lines} PARENT_SCOPE)
endfunction()

# borrow(PROGRAMS...): builds them with this folder, so that building it alone is enough to test it.
# A program is named by its path in the build.
function(borrow)
  name_target(borrowed)
  if(NOT TARGET ${target})
    add_custom_target(${target} ALL)
  endif()
  string(REPLACE / _ programs "${ARGN}")
  add_dependencies(${target} ${programs})
endfunction()

# Borrows PROGRAM, and sets `cases` to its own.
function(borrow_cases program)
  borrow(${program})
  string(REPLACE / _ target ${program})
  get_target_property(source ${target} CASES_FILE)
  find_cases("${source}")
  set(cases ${cases} PARENT_SCOPE)
endfunction()

# Removes from `cases` those that another library's header compiles out.
function(drop_absent_cases source)
  execute_process(COMMAND ${OSHCC} ${COMPILE_FLAGS} -E "${CMAKE_CURRENT_SOURCE_DIR}/${source}"
    OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL " case_[a-z0-9_]+" present "${text}")
  foreach(case IN LISTS cases)
    if(NOT " case_${case}" IN_LIST present)
      list(REMOVE_ITEM cases ${case})
    endif()
  endforeach()
  set(cases ${cases} PARENT_SCOPE)
endfunction()

function(add_case name)
  file(RELATIVE_PATH folder "${PROJECT_BINARY_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
  add_test(NAME ${folder}/${name} COMMAND ${ARGN})
  # Matching the message too means that a launcher that loses the status hides nothing.
  set_tests_properties(${folder}/${name} PROPERTIES LABELS ${folder} TIMEOUT 120
    SKIP_RETURN_CODE ${SKIPPED} FAIL_REGULAR_EXPRESSION "CHECK FAILED"
    ENVIRONMENT "PREFIX=${RUSHMEM_PREFIX};OPENMPI_PREFIX=${OPENMPI_PREFIX}")
endfunction()

# Sets `found`. If PROGRAM is missing, a case called NAME says so: it is skipped, or fails in CI.
function(need name program package)
  execute_process(COMMAND sh -c "command -v \"$0\"" "${program}" OUTPUT_VARIABLE found)
  if(NOT found)
    add_case(${name} bash -c "source \"$0\" && need \"$@\" && echo 'Run cmake again.' && false"
      "${PROJECT_SOURCE_DIR}/support/skip.sh" "${program}" ${package})
  endif()
  set(found "${found}" PARENT_SCOPE)
endfunction()

# Sets `launch` to the command of one of LAUNCHERS, and `suffix` to its part of a case's name.
macro(choose_launcher launcher)
  set(launch "${PROJECT_SOURCE_DIR}/dropin/launch.sh" ${launcher})
  set(suffix /${launcher})
  if("${launcher}" STREQUAL "rushmem")
    set(launch "${OSHRUN}")
    set(suffix "")
  endif()
  if(PRELOAD)
    list(APPEND launch -x "LD_PRELOAD=${PRELOAD}")
  endif()
endmacro()

# add_cases(NAME SOURCE [PES counts...] [options of add_program])
# Builds SOURCE and runs each of its TEST cases as a job at each PE count, under each of LAUNCHERS.
function(add_cases name source)
  cmake_parse_arguments(PARSE_ARGV 2 arg "CXX" "" "PES;COMPILER;FLAGS")
  if(NOT arg_PES)
    set(arg_PES 1 2 3 8)
  endif()
  set(language "")
  if(arg_CXX)
    set(language CXX)
  endif()
  add_program(${name} ${source} ${language} COMPILER ${arg_COMPILER} FLAGS ${arg_FLAGS})
  find_cases(${source})
  if(NOT OWN_COMPILER)
    drop_absent_cases(${source})
    # One count is enough for a second run: the largest that is not crowded.
    list(REMOVE_ITEM arg_PES 8)
    list(GET arg_PES -1 arg_PES)
  endif()
  foreach(launcher IN LISTS LAUNCHERS)
    choose_launcher(${launcher})
    foreach(case IN LISTS cases)
      foreach(pes IN LISTS arg_PES)
        add_case(${name}/${case}/${pes}${suffix}
          ${launch} -n ${pes} "${CMAKE_CURRENT_BINARY_DIR}/${name}" ${case})
      endforeach()
    endforeach()
  endforeach()
endfunction()

# Runs each test_* function of a shell script, in the folder that holds its programs.
function(add_script script)
  cmake_path(GET script STEM name)
  find_cases(${script})
  foreach(launcher IN LISTS LAUNCHERS)
    choose_launcher(${launcher})
    list(JOIN launch " " launch)
    foreach(case IN LISTS cases)
      add_case(${name}/${case}${suffix} env "LAUNCHER=${launch}" "PRELOAD=${PRELOAD}"
        bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${case})
    endforeach()
  endforeach()
endfunction()
