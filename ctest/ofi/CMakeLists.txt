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
