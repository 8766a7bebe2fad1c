# Standing in for other libraries, and starting from other launchers or from none.

add_program(host host.c OWN_MAIN COMPILER cc FLAGS -ldl)
add_program(hello ../commands/hello.c OWN_MAIN)
add_program(by_hand by_hand.c)
foreach(script IN ITEMS abi headers open_mpi command profiling by_hand)
  add_script(${script}.sh)
endforeach()

add_program(joining joining.c)
find_cases(joining.sh)
foreach(case IN LISTS cases)
  add_case(joining/${case} env "LAUNCHER=${OSHRUN}" "${ON_HOSTS}" bash "${CMAKE_CURRENT_SOURCE_DIR}/joining.sh" ${case})
endforeach()

if(slurm_pmix IN_LIST TESTED_LAUNCHERS)
  set(LAUNCHERS slurm_none)
  add_script(srun.sh)

  borrow(errors/ending errors/misuse)
  execute_process(COMMAND cc -print-file-name=libpmi2.so.0 OUTPUT_VARIABLE real OUTPUT_STRIP_TRAILING_WHITESPACE)
  # In a folder of its own, which goes on the loader's path.
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/pals")
  add_program(pals/libpmi2.so.0 pals_library.c OWN_MAIN COMPILER cc FLAGS -shared -fPIC "-DREAL_PMI2=\"${real}\"" -ldl)
  set(LAUNCHERS slurm_pals)
  add_script(pals.sh)
endif()

# The rest runs under each launcher that is installed.
set(LAUNCHERS ${TESTED_LAUNCHERS})
foreach(launcher_and_needs IN ITEMS "openmpi;${OPENMPI_PREFIX}/bin/oshrun;openmpi-bin"
                                    "hydra;mpiexec.hydra;mpich" "hydra_port;mpiexec.hydra;mpich")
  list(POP_FRONT launcher_and_needs launcher)
  if(launcher IN_LIST LAUNCHERS)
    need(${launcher} ${launcher_and_needs})
    if(NOT found)
      list(REMOVE_ITEM LAUNCHERS ${launcher})
    endif()
  endif()
endforeach()
set(INSTALLED_LAUNCHERS ${LAUNCHERS})
set(INSTALLED_LAUNCHERS ${LAUNCHERS} PARENT_SCOPE)

add_cases(restart restart.c PES 3)

# Narrows LAUNCHERS to those that can start one MPI's programs.
macro(use_launchers_of mpi)
  set(pattern_openmpi "^openmpi$|pmix$")
  set(pattern_mpich "^hydra$|pmi2$")
  set(LAUNCHERS ${INSTALLED_LAUNCHERS})
  list(FILTER LAUNCHERS INCLUDE REGEX "${pattern_${mpi}}")
endmacro()

# Debian has both MPIs in one prefix, and a suffix for each.
set(mpicc_openmpi "${OPENMPI_PREFIX}/bin/mpicc.openmpi")
if(NOT EXISTS "${mpicc_openmpi}" AND NOT OPENMPI_PREFIX STREQUAL /usr)
  set(mpicc_openmpi "${OPENMPI_PREFIX}/bin/mpicc")
endif()
set(mpicc_mpich mpicc.mpich)

foreach(mpi IN ITEMS openmpi mpich)
  use_launchers_of(${mpi})
  if(LAUNCHERS)
    need(beside_${mpi} ${mpicc_${mpi}} lib${mpi}-dev)
  endif()
  if(LAUNCHERS AND found)
    # Our folder comes first, since Open MPI's has a shmem.h too.
    set(with_mpi COMPILER ${mpicc_${mpi}} "-I${RUSHMEM_PREFIX}/include"
        FLAGS "-L${RUSHMEM_PREFIX}/lib" "-Wl,-rpath,${RUSHMEM_PREFIX}/lib" -lrushmem)
    add_cases(${mpi}_starts mpi_starts.c PES 4 ${with_mpi})
    list(REMOVE_ITEM LAUNCHERS slurm_pmi2)
    add_cases(${mpi}_orders mpi_orders.c PES 3 ${with_mpi})
    if(mpi STREQUAL mpich AND slurm_pmi2 IN_LIST INSTALLED_LAUNCHERS)
      set(LAUNCHERS slurm_pmi2)
      add_script(slurm_pmi.sh)
    endif()
    if(mpi STREQUAL mpich AND hydra_port IN_LIST INSTALLED_LAUNCHERS)
      set(LAUNCHERS hydra_port)
      add_script(pmi_port.sh)
    endif()
  endif()
endforeach()

set(LAUNCHERS ${INSTALLED_LAUNCHERS})
need(preloaded "${PEER_OSHCC}" libopenmpi-dev)
if(found)
  add_subdirectory(preloaded)
endif()
