#!/usr/bin/env bash
# A task prolog that makes a step of `srun --mpi=pmi2` look like one of Cray's PALS: it has PALS's
# variables and no PMI_FD, so only the PMI-2 library in PALS_LIBRARY (pals_library.c) leads to Slurm.
cat <<END
export PALS_RANKID=$SLURM_PROCID
export HIDDEN_PMI_FD=$PMI_FD
unset PMI_FD
export LD_LIBRARY_PATH=$PALS_LIBRARY${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
END
