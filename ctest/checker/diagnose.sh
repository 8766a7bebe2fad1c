#!/usr/bin/env bash
# diagnose.sh PROGRAM CASE: the wrong program is diagnosed, and its twin is silent. See mistake.h.
source "$(dirname "$0")/../support/script.sh"

source_file=$here/$1.c
heading=$(grep -E "^[A-Z_]*MISTAKE\($2, " "$source_file")
[[ $heading =~ \($2,\ ([0-9]+),\ \"(.*)\"\)$ ]] || fail "cannot read the heading: $heading"
pes=${BASH_REMATCH[1]}
diagnosis=${BASH_REMATCH[2]//\\\\/\\}
guilty_lines=$(awk -v name="MISTAKE($2, " \
    'index($0, name) { inside = 1 } inside && /\/\/ !$/ { print NR } /^}/ { inside = 0 }' "$source_file")

# Data is held for 0.1 s, which a PE may sleep through on an overloaded machine. Only there does a
# wrong program that passes get another run.
for _ in 1 2 3; do
    run "${launcher[@]}" --check -x MISTAKE=1 -n "$pes" "./$1" "$2"
    ((status == 0 && $(cut -d. -f1 /proc/loadavg) > 2 * $(nproc))) || break
done
expect_failure
expect_mention "rushmem: PE [0-9]+: .*($diagnosis)" "$(tr '\n' ' ' <<<"$stderr")"
for line in $guilty_lines; do
    expect_mention "$1\.c:$line\b" "$stderr"
done
echo "$stderr"

run "${launcher[@]}" --check -n "$pes" "./$1" "$2"
expect_silent_success
expect_stdout ''
