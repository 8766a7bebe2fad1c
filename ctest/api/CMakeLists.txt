# Every routine, under every name. spelling.h says how one source serves them all.
# The sources are long runs of generated calls: optimizing them costs time and tests nothing.
set(flags -O0 -fwrapv)

find_program(HAVE_CXX NAMES c++ g++)
if(NOT HAVE_CXX)
  message(WARNING "Skipping the C++ overloads (in CI, failing on them): install g++.")
endif()

foreach(family IN ITEMS untyped rma atomics waits collectives reductions)
  add_cases(${family} ${family}.c FLAGS ${flags})
  if(NOT OWN_COMPILER)
    continue()
  endif()
  add_cases(${family}_pshmem ${family}.c PES 3 FLAGS ${flags} -DSPELL_PSHMEM)
  if(NOT family STREQUAL untyped)
    add_cases(${family}_c11 ${family}.c PES 3 FLAGS ${flags} -DSPELL_GENERIC)
    if(HAVE_CXX OR DEFINED ENV{CI})
      add_cases(${family}_cxx ${family}.c CXX PES 3 FLAGS ${flags} -DSPELL_GENERIC)
    endif()
  endif()
endforeach()

if(OWN_COMPILER)
  add_script(exports.sh)
  add_script(headers.sh)
endif()
