# The profiler, and what `rushmem report` makes of a profile.

add_program(workload workload.c OWN_MAIN FLAGS -g)
add_script(profiles.sh)
add_script(page.sh)

# The network folder says what to install for this.
execute_process(COMMAND /sbin/ldconfig -p OUTPUT_VARIABLE libraries)
find_program(HYDRA mpiexec.hydra)
if(libraries MATCHES "libucp\\.so\\.0" AND HYDRA)
  add_case(profiles/counts_sites_and_the_slow_pe/block env "LAUNCHER=${PROJECT_SOURCE_DIR}/network/launch.sh block"
    bash "${CMAKE_CURRENT_SOURCE_DIR}/profiles.sh" counts_sites_and_the_slow_pe)
endif()
