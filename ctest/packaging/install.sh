#!/usr/bin/env bash
# `make install` and `make dist`, on this checkout's build.
source "$(dirname "$0")/../support/script.sh"
checkout=$(realpath "$here/../..")
unset MAKEFLAGS LD_LIBRARY_PATH
cd "$scratch"

# Without building: other tests are using what was built.
make_here() {
    run make -s -C "$checkout" -o all "$@"
}

# expect_the_demo_to_work TREE
expect_the_demo_to_work() {
    run "$1/bin/oshcc" "$1/share/doc/rushmem/examples/sample_sort.c" -o demo
    expect_silent_success
    run "$1/bin/oshrun" -n 3 ./demo 1000
    expect_silent_success
    expect_mention '^Verified' "$stdout"
    [[ $(ldd demo) == *"=> $1/lib/librushmem.so.0"* ]] || fail "expected the library in $1"
}

test_a_staged_tree_works_after_a_move() {
    local prefix="/no such/it's \"odd\"; \`name\`"
    umask 077
    make_here install "PREFIX=$prefix" "DESTDIR=$scratch/stage"
    expect_status 0
    [[ ! -e '/no such' ]] || fail 'expected nothing outside DESTDIR'
    mv "stage$prefix" 'moved, far'
    expect_the_demo_to_work "$scratch/moved, far"
    run grep -rlF -e "$scratch" -e 'no such/' 'moved, far'
    expect_stdout ''
    run find 'moved, far' ! -perm -o=r
    expect_stdout ''
}

test_only_our_own_files_are_replaced_unasked() {
    mkdir -p tree/{bin,include}
    echo theirs | tee wrapper >tree/include/shmem.h
    ln -s "$scratch/wrapper" tree/bin/oshcc
    make_here install "PREFIX=$scratch/tree"
    expect_failure
    expect_matches 2 '/tree/(bin/oshcc|include/shmem.h)$' "$stderr"
    expect_mention OVERWRITE=1 "$stderr"
    run find tree ! -type d
    expect_stdout_lines tree/bin/oshcc tree/include/shmem.h

    make_here install "PREFIX=$scratch/tree" OVERWRITE=1
    expect_status 0
    run cat wrapper
    expect_stdout theirs

    # An upgrade, and then another library installed over ours.
    mkdir -p newer/{include,share/rushmem}
    echo newer >newer/include/shmem.h
    run "$checkout/packaging/install.sh" newer tree
    expect_silent_success
    run cat tree/include/shmem.h
    expect_stdout newer
    echo theirs >tree/include/shmem.h
    run "$checkout/packaging/install.sh" newer tree
    expect_failure
}

test_the_tarball_builds_the_demo() {
    make_here dist FORMATS=tarball "DIST=$scratch"
    expect_status 0
    tar -xf rushmem-*.tar.gz
    rm rushmem-*.tar.gz
    expect_the_demo_to_work "$scratch"/rushmem-*
}

test_the_deb_shares_no_file_with_open_mpi() {
    need dpkg-deb dpkg
    need oshmem_info openmpi-bin
    make_here dist FORMATS=deb "DIST=$scratch"
    expect_status 0
    dpkg-deb -x rushmem_*.deb root
    dpkg -L openmpi-bin libopenmpi-dev | sort >theirs
    run comm -12 <(find root ! -type d -printf '/%P\n' | sort) theirs
    expect_stdout ''
    run readlink root/usr/bin/rushmem-oshc++
    expect_stdout /opt/rushmem/bin/oshc++
    expect_the_demo_to_work "$scratch/root/opt/rushmem"
}

run_case "$@"
