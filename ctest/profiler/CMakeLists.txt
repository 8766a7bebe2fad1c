# The profiler, and what `rushmem report` makes of a profile.

add_program(workload workload.c OWN_MAIN FLAGS -g)
add_script(profiles.sh)
add_script(page.sh)

if(block IN_LIST NETWORK_KINDS)
  add_case(profiles/counts_sites_and_the_slow_pe/block env "LAUNCHER=${NETWORK_LAUNCH} block"
    bash "${CMAKE_CURRENT_SOURCE_DIR}/profiles.sh" counts_sites_and_the_slow_pe)
endif()
