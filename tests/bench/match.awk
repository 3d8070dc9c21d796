# Sums up the SGF that the referee writes for match.sh. Fails unless it holds `wanted` games.
#
# A game that the engine forfeits is lost. One that the opponent forfeits is left out.

# The value of a property on this line.
function property(name) {
    match($0, name "\\[[^]]*")
    return substr($0, RSTART + length(name) + 1, RLENGTH - length(name) - 1)
}

function count_game(result, ending,    loser) {
    games++
    if (result == "0") {
        drawn++
        return
    }
    loser = player[result ~ /^B/ ? "W" : "B"]
    if (ending ~ /forfeit|illegal|crash|forbidden/) {
        printf "match: %s forfeits game %s: %s\n", loser, property("GN"), ending | "cat >&2"
        forfeits[loser]++
        if (loser == "opponent")
            return
    }
    losses[loser]++
}

function count_move(side, time) {
    moves[side]++
    total[side] += time
    if (time > longest[side])
        longest[side] = time
}

function elo(score) {
    if (score <= 0 || score >= 1)
        return score <= 0 ? "-inf" : "+inf"
    return sprintf("%+.0f", 400 * log(score / (1 - score)) / log(10))
}

# Wilson's 95% interval, which stays sound when one side wins nearly every game. It takes no
# credit for draws or paired openings, so it errs on the wide side.
function print_elo(score, n,    k, centre, reach) {
    k = 1.96 * 1.96 / n
    centre = (score + k / 2) / (1 + k)
    reach = sqrt(k * score * (1 - score) + k * k / 4) / (1 + k)
    printf "score=%.1f%% elo=%s interval=%s..%s\n", 100 * score, elo(score),
        elo(score == 0 ? 0 : centre - reach), elo(score == 1 ? 1 : centre + reach)
}

function print_side(side) {
    printf "%s: forfeits=%d mean_ms=%.1f longest_ms=%d\n", side, forfeits[side],
        moves[side] ? total[side] / moves[side] : 0, longest[side]
}

/^\(;/ {
    player["B"] = property("PB")
    player["W"] = property("PW")
    count_game(property("RE"), property("TE"))
}

{
    for (rest = $0; match(rest, /;[BW]\[..\]C\[[0-9]+ms/); rest = substr(rest, RSTART + RLENGTH))
        count_move(player[substr(rest, RSTART + 1, 1)], substr(rest, RSTART + 8, RLENGTH - 10) + 0)
}

END {
    counted = losses["opponent"] + losses["engine"] + drawn
    printf "games=%d won=%d lost=%d drawn=%d\n", games, losses["opponent"], losses["engine"], drawn
    if (counted)
        print_elo((losses["opponent"] + drawn / 2) / counted, counted)
    print_side("engine")
    print_side("opponent")
    exit games != wanted
}
