# The device library. Its kernels run here on CPU threads (cpu/), and are compiled for real GPUs.
# run.sh runs the same ones on a GPU.

set(sources transfers atomics ordering collectives host words dropin halves)
set(for_cpu -std=c++17 -fmax-errors=3 ${COMPILE_FLAGS} "-I${CMAKE_CURRENT_SOURCE_DIR}/cpu"
    "-DRUSHMEM_TARGET_HEADER=\"${CMAKE_CURRENT_SOURCE_DIR}/cpu/target.hpp\"")
file(GLOB inputs CONFIGURE_DEPENDS *.hpp cpu/*.hpp cpu/hip/*.h "${RUSHMEM_PREFIX}/include/rocshmem/*"
     "${RUSHMEM_PREFIX}/include/rushmem_device/*.*")
set(runtime libamdhip64.so.7)
set(with_runtime -x none ./${runtime} -Xlinker -rpath -Xlinker "${CMAKE_CURRENT_BINARY_DIR}")

file(GLOB runtime_sources cpu/*.cpp)
add_custom_command(OUTPUT ${runtime} DEPENDS ${runtime_sources} ${inputs} VERBATIM
  COMMAND c++ ${for_cpu} "-I${RUSHMEM_PREFIX}/include" -shared -fPIC -fvisibility=hidden
          -Wl,-soname,${runtime} ${runtime_sources} -o ${runtime})

foreach(source IN LISTS sources ITEMS main faults)
  add_custom_command(OUTPUT ${source}.o DEPENDS ${source}.hip ${inputs} VERBATIM
    COMMAND ${OSHCXX} ${for_cpu} -O0 -x c++ -c "${CMAKE_CURRENT_SOURCE_DIR}/${source}.hip" -o ${source}.o)
  list(APPEND objects ${source}.o)
endforeach()
add_custom_command(OUTPUT gpu_tests DEPENDS ${objects} ${runtime} VERBATIM
  COMMAND ${OSHCXX} ${objects} ${with_runtime} -o gpu_tests)

set(stencil "${PROJECT_SOURCE_DIR}/../examples/stencil.hip")
add_custom_command(OUTPUT stencil DEPENDS "${stencil}" ${inputs} ${runtime} VERBATIM
  COMMAND ${OSHCXX} ${for_cpu} -x c++ "${stencil}" ${with_runtime} -o stencil)
add_custom_target(gpu_programs ALL DEPENDS gpu_tests stencil)
add_program(from_c from_c.c OWN_MAIN)

# These take long, and other cases try the same code on other PEs.
set(sweeps every_collective every_typed_host_call)
set(heap ROCSHMEM_HEAP_SIZE=64M)

# run_cases(SUFFIX command... [ONLY cases...]): runs each case, and the example, by that launcher.
function(run_cases suffix)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "ONLY")
  set(launch env ${heap} ${arg_UNPARSED_ARGUMENTS})
  foreach(source IN LISTS sources)
    find_cases(${source}.hip "^TEST\\(([a-z0-9_]+)\\)")
    # cpu/ has no graphs.
    list(FILTER cases EXCLUDE REGEX "^a_graph_")
    foreach(case IN LISTS cases)
      if((NOT arg_ONLY OR case IN_LIST arg_ONLY) AND (suffix MATCHES "^2" OR NOT case IN_LIST sweeps))
        add_case(${source}/${case}/${suffix} ${launch} "${CMAKE_CURRENT_BINARY_DIR}/gpu_tests" ${case})
      endif()
    endforeach()
  endforeach()
  add_case(stencil/${suffix} ${launch} "${CMAKE_CURRENT_BINARY_DIR}/stencil" 40 12)
endfunction()

set(about_teams syncs_and_barriers collectives_on_any_team teams_number_pes_alike_on_the_host_and_in_kernels)
run_cases(1 ${OSHRUN} -n 1)
run_cases(2 ${OSHRUN} -n 2)
run_cases(3/wave32 CPU_GPU_WAVE=32 ${OSHRUN} -n 3)
# More PEs than one round of a sync, or a low-latency exchange, can serve.
run_cases(9 SHORT_RACES=1 ${OSHRUN} -n 9 ONLY ${about_teams})
run_cases(2/ro ROCSHMEM_BACKEND=ro ${OSHRUN} -n 2)
run_cases(2/checked ${OSHRUN} --check -n 2 ONLY openshmem_moves_gpu_memory calls_on_a_stream ${about_teams})
# Each of these would show a store that stays in a cache, or a split word. See cpu/card.hpp.
set(about_stores ${about_teams} every_ticket_is_drawn_once a_lock_made_of_atomics_excludes calls_on_a_stream)
run_cases(3/cached SHORT_RACES=1 ROCSHMEM_HEAP_ALLOCATOR_TYPE=finegrained ${OSHRUN} -n 3 ONLY ${about_stores})
run_cases(3/host_heap SHORT_RACES=1 ROCSHMEM_HEAP_ALLOCATOR_TYPE=host ${OSHRUN} -n 3 ONLY ${about_stores})
set(about_words a_kernel_never_sees_half_of_a_word the_host_never_sees_half_of_a_word)
run_cases(2/slow_copies CPU_GPU_FAULT=slow_copies ${OSHRUN} -n 2 ONLY ${about_words})
run_cases(2/ro/slow_copies CPU_GPU_FAULT=slow_copies ROCSHMEM_BACKEND=ro ${OSHRUN} -n 2 ONLY ${about_words})
set(on_a_full_card remote_atomics_progress_on_a_full_card atomics_by_dma_lose_none_of_a_kernels)
foreach(case IN LISTS on_a_full_card)
  add_case(atomics/${case}/2/ro env ${heap} ROCSHMEM_BACKEND=ro ${OSHRUN} -n 2
    "${CMAKE_CURRENT_BINARY_DIR}/gpu_tests" ${case})
endforeach()
add_script(faults.sh)
add_script(starts.sh)
add_script(links.sh)
add_script(compilers.sh)
add_script(users.sh)

if(block IN_LIST NETWORK_KINDS)
  run_cases(4/block SHORT_RACES=1 ${NETWORK_LAUNCH} block -n 4)
  run_cases(5/irregular SHORT_RACES=1 ${NETWORK_LAUNCH} irregular -n 5 ONLY ${about_teams} every_ticket_is_drawn_once)
  foreach(case IN LISTS on_a_full_card)
    add_case(atomics/${case}/4/block env ${heap} ${NETWORK_LAUNCH} block -n 4
      "${CMAKE_CURRENT_BINARY_DIR}/gpu_tests" ${case})
  endforeach()
  add_case(ordering/only_the_named_pes_are_waited_for/3/ucx env ${heap} ${NETWORK_LAUNCH} ucx -n 3
    "${CMAKE_CURRENT_BINARY_DIR}/gpu_tests" only_the_named_pes_are_waited_for)
endif()

need(libfabric fi_info "libfabric-dev libfabric-bin")
if(found AND block IN_LIST NETWORK_KINDS)
  run_cases(4/ofi SHORT_RACES=1 "${PROJECT_SOURCE_DIR}/ofi/launch.sh" tcp_hosts -n 4
    ONLY ${about_stores} a_flag_never_passes_a_long_put long_transfers_from_outside_the_heap)
endif()

# The mock fabric has RDMA, so long transfers go straight between the heaps. Its seed varies the order.
set(about_rdma long_transfers_by_the_largest_block long_transfers_from_outside_the_heap syncs_and_barriers
    calls_on_a_stream collectives_on_a_stream_use_the_grid a_flag_never_passes_a_long_put)
foreach(seed IN ITEMS 0 7)
  run_cases(3/mock${seed} SHORT_RACES=1 RUSHMEM_CONDUIT=network RUSHMEM_FABRIC=mock:${seed} ${OSHRUN} -n 3 ONLY ${about_rdma})
endforeach()
