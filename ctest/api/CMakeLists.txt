# Every routine, under every name. spelling.h says how one source serves them all.

set(typed_families rma atomics waits collectives reductions)

# The sources are long runs of generated calls: optimizing them costs time and tests nothing.
set(flags -O0 -fwrapv)

foreach(family IN ITEMS untyped sandia ${typed_families})
  add_cases(${family} ${family}.c FLAGS ${flags})
endforeach()

if(NOT OWN_COMPILER)
  return()
endif()

add_cases(starts starts.c FLAGS ${flags})
foreach(family IN ITEMS untyped sandia starts ${typed_families})
  add_cases(${family}_pshmem ${family}.c PES 3 FLAGS ${flags} -DSPELL_PSHMEM)
endforeach()
foreach(family IN LISTS typed_families)
  add_cases(${family}_c11 ${family}.c PES 3 FLAGS ${flags} -DSPELL_GENERIC)
  add_cases(${family}_cxx ${family}.c CXX PES 3 FLAGS ${flags} -DSPELL_GENERIC)
endforeach()
add_cases(std_complex std_complex.cpp CXX PES 3)
add_script(exports.sh)
add_script(headers.sh)
