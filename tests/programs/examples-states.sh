#!/bin/sh
# The examples whose states repeat give right answers.
. tests/support/assert.sh

# The known least is 116 steps. On a board of letters each must be legal, and free the big block.
run 0 "$BIN/klotski"
stdout_has_line '116 steps'
assert_equal "$(awk '
    BEGIN {
        split("ABBC ABBC DEEF DGHF I..J", rows)
        for (y = 1; y <= 5; y++) for (x = 1; x <= 4; x++) at[x, y] = substr(rows[y], x, 1)
    }
    $2 != "steps" {
        block = at[index("abcd", substr($1, 1, 1)), substr($1, 2)]
        dx = ($2 == "right") - ($2 == "left"); dy = ($2 == "down") - ($2 == "up")
        n = 0
        for (y = 1; y <= 5; y++) for (x = 1; x <= 4; x++)
            if (at[x, y] == block) { at[x, y] = "."; xs[++n] = x + dx; ys[n] = y + dy }
        for (; n; n--) { illegal += at[xs[n], ys[n]] != "."; at[xs[n], ys[n]] = block }
        steps++
    }
    END { print steps, illegal, at[2, 5] at[3, 5] }' "$WORK/stdout")" "116 0 BB"

# The same count by memoised recursion on strings, without symmetry.
run 0 "$BIN/peg_solitaire"
stdout_is "$(awk '
    function put(s, i, c) { return substr(s, 1, i - 1) c substr(s, i + 1) }
    function ways(s, pegs,    i, k, d, sum) {
        if (pegs == 1) return substr(s, 28, 1) == "o"
        if (s in known) return known[s]
        for (i = 1; i <= 55; i++)
            for (k = 1; k <= 4 && substr(s, i, 1) == "o"; k++) {
                d = step[k]
                if (i + 2 * d > 0 && substr(s, i + d, 1) substr(s, i + 2 * d, 1) == "o.")
                    sum += ways(put(put(put(s, i, "."), i + d, "."), i + 2 * d, "o"), pegs - 1)
            }
        return known[s] = sum + 0
    }
    BEGIN {
        split("1 -1 8 -8", step)
        printf "%.0f\n", ways("##.o.###" "##ooo###" ".ooooo.#" "...o...#" "...o...#" "##ooo###" "##ooo###", 17)
    }')"

run 2 "$BIN/peg_solitaire" half
stderr_has usage
