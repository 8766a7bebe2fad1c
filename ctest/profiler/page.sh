#!/usr/bin/env bash
# The page, as headless Chromium draws it.
source "$(dirname "$0")/../support/script.sh"

browser=${CHROMIUM:-chromium}
need "$browser" chromium

# show PES ARGUMENT...: leaves what probe.js found in `stdout`.
show() {
    job "$1" --profile "$scratch" ./workload "${@:2}"
    expect_silent_success
    run "$PREFIX/bin/rushmem" report "$scratch"
    expect_silent_success
    { cat "$scratch/report.html" && echo '<script>' && cat "$here/probe.js" && echo '</script>'; } >"$scratch/probed.html"
    local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
        --disable-component-update --disable-sync --user-data-dir="$scratch/browser" --enable-logging=stderr
        '--window-size=1200,900')
    ((EUID != 0)) || flags+=(--no-sandbox)
    run timeout 90 "$browser" "${flags[@]}" --dump-dom "file://$scratch/probed.html"
    expect_status 0
    stdout=$(sed -n 's/^probe: //p' <<<"$stdout")
    expect_matches 0 'CONSOLE' "$stderr"
    # The data, the page's script and the probe.
    expect_mention '^3 active elements$' "$stdout"
    expect_mention '^fits: true$' "$stdout"
}

darkest='rgb\(8,32,88\)' blank='rgb\(243,245,248\)' collective='rgb\(230,159,0\)'

test_4_pes() {
    show 4 ring
    expect_matches 16 '^traffic: ' "$stdout"
    expect_mention '^traffic: PE 3 to PE 0: 40 KiB ' "$stdout"
    expect_mention '^traffic: PE 2 to PE 0: 640 B ' "$stdout"
    expect_mention "^traffic: .*: 40 KiB $darkest" "$stdout"
    expect_matches 8 "^traffic: .*: 0 B $blank" "$stdout"
    expect_mention '^sizes: 64 B to under 128 B: 40 ' "$stdout"
    expect_mention '^sizes: 4 KiB to under 8 KiB: 40 ' "$stdout"
    expect_mention "^timeline: PE 0 at .*collective: 100% $collective" "$stdout"
    expect_mention "^timeline: PE 2 at .*the program $blank" "$stdout"
    expect_mention '^waiting: PE 2 waited .*Others waited [0-9.]+ m?s for it' "$stdout"
    expect_mention '^shmem_putmem \| workload\.c:[0-9]+ \(ring\) \| 40 \| 160 KiB ' "$stdout"
}

test_256_pes() {
    show 256 ring
    # Every PE can be pointed at, in each chart.
    expect_matches 256 '^traffic: ' "$stdout"
    expect_matches 1 '^traffic: .*: 40 KiB ' "$stdout"
    expect_matches 256 '^waiting: ' "$stdout"
    expect_matches 256 '' "$(grep -Eo '^timeline: PE [0-9]+' <<<"$stdout" | sort -u)"
    expect_matches 256 '^PE [0-9]+ \| ' "$stdout"
}

test_names_stay_text() {
    show 2 names '</script><img src=x>{data}'
    # The browser escapes text when it prints the page.
    expect_mention '^command: \./workload names &lt;/script&gt;&lt;img src=x&gt;\{data\}$' "$stdout"
    expect_mention "^shmem_long_p \| &lt;img src=x onerror=alert\(1\)&gt;&lt;!--&lt;script&gt;.*&amp;amp;'\"\.c:3 " "$stdout"
}

run_case "$@"
