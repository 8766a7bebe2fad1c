#!/usr/bin/env bash
# oshrun with other hosts. It runs inside hosts.sh, whose h1 is this machine.
source "$(dirname "$0")/../support/script.sh"

oshrun=$PREFIX/bin/oshrun

# Sets `bare` to a PATH with the tools of rsh.sh and no launcher.
hide_launchers() {
    local tool
    bare=$scratch/bin
    mkdir "$bare"
    for tool in ip unshare env sh hostname; do ln -s "$(command -v "$tool")" "$bare"; done
}

expect_two_blocks() {
    expect_status 0
    expect_stdout_lines "0 on h1 with 2$*" "1 on h1 with 2$*" "2 on h2 with 2$*" "3 on h2 with 2$*"
}

# shellcheck disable=SC2016 # The PEs' shells expand it.
where=(sh -c 'echo $RUSHMEM_PE:$(hostname):$RUSHMEM_LOCAL_PE')

# places 'PE:HOST:LOCAL_PE...' OPTION...
places() {
    local wanted
    read -ra wanted <<<"$1"
    run "$oshrun" "${@:2}" "${where[@]}"
    expect_stdout_lines "${wanted[@]}"
}

# hands_over_to LAUNCHER
hands_over_to() {
    export RUSHMEM_LAUNCHER=$1
    SHMEM_PASSED='a b,c' run "$oshrun" -H h1,h2 -x 'GIVEN=x=y z' -n 4 ./scene place
    expect_two_blocks ' [a b,c] [x=y z]'

    printf '# saved on Windows\r\n\r\n h1 slots=1 \r\nh2:8 # large\r\n' >"$scratch/my hosts"
    run "$oshrun" --hostfile "$scratch/my hosts" -n 3 ./scene place
    expect_stdout_lines '0 on h1 with 1' '1 on h2 with 2' '2 on h2 with 2'

    run "$oshrun" --host h2 --bind-to hwthread -n 1 ../commands/probe cpus
    expect_matches 1 '^0 [0-9]+$' "$stdout"
    run "$oshrun" -H h2 -n 1 printf '[%s]' -n 5 'two words'
    expect_stdout '[-n][5][two words]'
    run "$oshrun" -H h2 -n 1 printf '[%s]' '' --mca a b
    expect_stdout '[][--mca][a][b]'

    places '0:h2:0 1:h2:1 2:h1:0' -H h2:2,h1
    places '0:h1:0 1:h1:1 2:h2:0 3:h2:1' -H 'h[1-2]' -N 2
    places '0:h1:0 1:h2:0 2:h1:1' -H h1,h2 --map-by node -n 3
    places '0:h1:0 1:h2:0 2:h2:1' -H 'h1 max_slots=1,h2' -n 3
    places '0:h2:0 1:h1:0 2:h2:1' -H h2 -n 1 "${where[@]}" : -H h1 -n 1 "${where[@]}" : -H h2 -n 1
    printf 'h2\nh2\nh1\n' >"$scratch/nodes"
    PBS_NODEFILE=$scratch/nodes places '0:h2:0 1:h2:1 2:h1:0'
}

test_open_mpi() {
    need mpirun.openmpi openmpi-bin
    hands_over_to openmpi
}

test_hydra() {
    need mpiexec.hydra mpich
    hands_over_to hydra
}

test_passes_over_itself_and_mpichs_mpirun() {
    need mpiexec.hydra mpich
    hide_launchers
    ln -s "$oshrun" "$bare/mpirun"
    ln -s "$oshrun" "$bare/mpiexec.hydra"
    mkdir "$scratch/mpich"
    ln -s "$(command -v mpiexec.hydra)" "$scratch/mpich/mpirun"
    ln -s "$(command -v mpiexec.hydra)" "$(command -v hydra_pmi_proxy)" "$scratch/mpich"
    run timeout 30 env "PATH=$bare:$scratch/mpich" "$oshrun" -H h1,h2 -n 4 ./scene place
    expect_two_blocks
}

test_says_what_to_install() {
    hide_launchers
    run env "PATH=$bare" "$oshrun" -H h1,h2 -n 2 ./scene place
    expect_status 2
    expect_mention '^oshrun: .*install .*openmpi-bin.*mpich' "$stderr"
    RUSHMEM_LAUNCHER=ssh run "$oshrun" -H h1,h2 -n 2 ./scene place
    expect_status 2
    expect_mention 'RUSHMEM_LAUNCHER.*hydra' "$stderr"
}

# This UCX cannot be loaded, so the job shows that none was tried.
test_this_machine_needs_no_launcher_and_no_ucx() {
    hide_launchers
    hide_libraries libucp.so.0
    run env "PATH=$bare" "LD_LIBRARY_PATH=$scratch" \
        "$oshrun" -H h1,localhost,10.77.0.1 -n 3 ./scene place
    expect_silent_success
    expect_stdout_lines {0,1,2}' on h1 with 3'
}

test_one_node_never_looks_for_ucx() {
    need mpiexec.hydra mpich
    RUSHMEM_LAUNCHER=hydra run "$oshrun" -H h2 -x LD_DEBUG=libs -n 2 ./scene place
    expect_stdout_lines {0,1}' on h2 with 2'
    expect_mention librushmem "$stderr"
    expect_matches 0 'libuc[pst]' "$stderr"
}

test_bad_hosts_are_refused() {
    local hosts
    for hosts in '' ',' h2:0 'h1,--version' 'h1 h2'; do
        run "$oshrun" -H "$hosts" -n 2 ./scene place
        expect_status 2
        expect_matches 1 '^oshrun: ' "$stderr"
    done
    run "$oshrun" -f "$scratch/absent" -n 2 ./scene place
    expect_status 2
    expect_mention absent "$stderr"
}

run_case "$@"
