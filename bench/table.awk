# Turns samples into a table, in Markdown. Each line is: install, row, figure, limit,
# separated by tabs. The variable `installs` lists the columns, ours first.
# A name that ends in `preloaded` is the install before it, run on our library.

BEGIN {
    FS = "\t"
    n_installs = split(installs, install, "\t")
}

!($2 in known) { known[$2]; row[++n_rows] = $2 }
$3 == "wrong" { wrong[$1, $2]; next }
{ add($1 SUBSEP $2, $3) }
# Only a limit taken in the same processes saw the same cores, so each sample is divided by its own.
$4 != "-" { add($1 SUBSEP $2 SUBSEP "over", $3 / $4); has_limits = 1 }
$4 != "-" && $1 == install[1] { add($1 SUBSEP $2 SUBSEP "limit", $4) }

# Keeps each key's samples sorted.
function add(key, value,    i) {
    for (i = ++count[key]; i > 1 && sample[key, i - 1] > value + 0; i--)
        sample[key, i] = sample[key, i - 1]
    sample[key, i] = value + 0
}

function median(key,    n) {
    n = count[key]
    return (sample[key, int((n + 1) / 2)] + sample[key, int(n / 2) + 1]) / 2
}

function figure(value) {
    return sprintf(value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%.0f", value)
}

function with_spread(key,    half_range) {
    if (key in wrong) return "WRONG"
    if (!count[key]) return "-"
    half_range = (sample[key, count[key]] - sample[key, 1]) / 2
    return sprintf("%s %6s", figure(median(key)), sprintf("+-%.0f%%", 100 * half_range / median(key)))
}

function usable(key) { return count[key] && !(key in wrong) }

function over_limit(key) {
    return usable(key) && usable(key SUBSEP "over") ? figure(median(key SUBSEP "over")) "x" : "-"
}

function ratio(key, other) {
    return usable(key) && usable(other) ? figure(median(key) / median(other)) "x" : "-"
}

function is_preloaded(i) { return install[i] == install[i - 1] preloaded }

function put(line, text,    column) {
    column = ++n_cells[line]
    cell[line, column] = text
    if (length(text) > width[column]) width[column] = length(text)
}

function put_limit(line, text) { if (has_limits) put(line, text) }

function rule(    c, dashes) {
    for (c = 1; c <= n_cells[0]; c++) {
        dashes = sprintf("%" (width[c] + 1) "s", "")
        gsub(/ /, "-", dashes)
        printf "|%s%s", dashes, c == 1 ? "-" : ":"
    }
    print "|"
}

END {
    put(0, "ns per operation"); put_limit(0, "limit"); put(0, install[1]); put_limit(0, "/ limit")
    for (i = 2; i <= n_installs; i++) {
        if (is_preloaded(i)) { put(0, "preloaded"); put(0, "speed-up") }
        else { put(0, install[i]); put_limit(0, "/ limit"); put(0, "/ " install[1]) }
    }

    for (r = 1; r <= n_rows; r++) {
        ours = install[1] SUBSEP row[r]
        limit = ours SUBSEP "limit"
        put(r, row[r])
        put_limit(r, usable(limit) ? figure(median(limit)) : "-")
        put(r, with_spread(ours))
        put_limit(r, over_limit(ours))
        for (i = 2; i <= n_installs; i++) {
            theirs = install[i] SUBSEP row[r]
            put(r, with_spread(theirs))
            if (is_preloaded(i)) put(r, ratio(install[i - 1] SUBSEP row[r], theirs))
            else { put_limit(r, over_limit(theirs)); put(r, ratio(theirs, ours)) }
        }
    }

    for (r = 0; r <= n_rows; r++) {
        printf "| %-" width[1] "s |", cell[r, 1]
        for (c = 2; c <= n_cells[r]; c++) printf " %" width[c] "s |", cell[r, c]
        print ""
        if (r == 0) rule()
    }
}
