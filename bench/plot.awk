# Draws the first table in its input as an SVG: each peer's time as a multiple of ours.
#
#   awk -f bench/plot.awk docs/performance.md > docs/performance.svg
#
# The input is the output of run.sh, or a page that holds it.

BEGIN {
    FS = " *[|] *"
    split("#0072b2 #d55e00 #009e73 #cc79a7", colour, " ")
    LEFT = 215; WIDTH = 520; TOP = 62; STEP = 20; LEAST = 0.5; MOST = 2000
}

!state && $2 == "ns per operation" {
    state = 1
    for (i = 3; i < NF; i++) {
        if ($i !~ /^\//) install = $i
        if ($i == "/ rushmem") { column[++n_peers] = i; peer[n_peers] = install }
    }
    next
}
state == 1 && NF < 3 { state = 2 }
state == 1 && $2 !~ /^[-:]/ {
    row[++n_rows] = $2
    for (p = 1; p <= n_peers; p++) times[n_rows, p] = $(column[p]) + 0
}

function x(value) {
    value = value < LEAST ? LEAST : value > MOST ? MOST : value
    return LEFT + WIDTH * log(value / LEAST) / log(MOST / LEAST)
}

function text(at_x, at_y, anchor, words) {
    printf "<text x=\"%.0f\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", at_x, at_y, anchor, words
}

function line(x1, y1, x2, y2, stroke) {
    printf "<path d=\"M%.1f %dL%.1f %d\" stroke=\"%s\"/>\n", x1, y1, x2, y2, stroke
}

# Peers differ in shape too, for readers who cannot tell the colours apart.
function mark(at_x, at_y, p) {
    printf "<rect x=\"%.1f\" y=\"%d\" width=\"9\" height=\"9\" rx=\"%d\" fill=\"%s\" opacity=\".85\"/>\n",
        at_x - 4.5, at_y - 4, p % 2 * 5, colour[(p - 1) % 4 + 1]
}

END {
    if (!n_peers) { print "plot.awk: the input has no table with a peer" > "/dev/stderr"; exit 1 }
    bottom = TOP + STEP * n_rows
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\"", LEFT + WIDTH + 20, bottom + 24
    print " font-family=\"sans-serif\" font-size=\"12\">"
    print "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>"
    text(LEFT, 18, "start", "Each peer's time as a multiple of rushmem's. Right of 1x, rushmem is faster.")
    for (p = 1; p <= n_peers; p++) {
        mark(LEFT + 140 * (p - 1) + 5, 36, p)
        text(LEFT + 140 * (p - 1) + 15, 41, "start", peer[p])
    }
    n_ticks = split("0.5 1 2 5 10 20 50 100 200 500 1000", tick, " ")
    for (i = 1; i <= n_ticks; i++) {
        line(x(tick[i]), TOP - 10, x(tick[i]), bottom - 6, tick[i] == 1 ? "black" : "#ddd")
        text(x(tick[i]), bottom + 10, "middle", tick[i] "x")
    }
    for (r = 1; r <= n_rows; r++) {
        y = TOP + STEP * (r - 1)
        text(LEFT - 10, y + 4, "end", row[r])
        line(LEFT, y, LEFT + WIDTH, y, "#eee")
        for (p = 1; p <= n_peers; p++) if (times[r, p]) mark(x(times[r, p]), y, p)
    }
    print "</svg>"
}
