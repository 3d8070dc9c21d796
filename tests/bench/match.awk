# Sums up the referee's logs and SGF for match.sh. Fails unless they hold `wanted` games.
#
# A game that the engine forfeits is lost. One that the opponent forfeits is left out.

# The value of a property on this line.
function property(name) {
    match($0, name "\\[[^]]*")
    return substr($0, RSTART + length(name) + 1, RLENGTH - length(name) - 1)
}

# Counts the game that has just been read. The record blames the side to move for a failure at
# START, whichever side failed, so forfeits before the first move are counted from the log.
function count_game(    loser) {
    games++
    loser = player[result ~ /^B/ ? "W" : "B"]
    if (result == "0")
        drawn++
    else if (ending !~ /forfeit|illegal|crash|forbidden/)
        beaten[loser]++
    else if (played || ending ~ /forbidden/)
        forfeits[loser]++
}

function count_move(side, time) {
    played = 1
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

/ engine (engine|opponent) .* at (start|0 moves)/ {
    forfeits[$3]++
}

/^\(;/ {
    played = 0
    player["B"] = property("PB")
    player["W"] = property("PW")
    result = property("RE")
    ending = property("TE")
}

{
    for (rest = $0; match(rest, /;[BW]\[..\]C\[[0-9]+ms/); rest = substr(rest, RSTART + RLENGTH))
        count_move(player[substr(rest, RSTART + 1, 1)], substr(rest, RSTART + 8, RLENGTH - 10) + 0)
}

FILENAME ~ /sgf$/ && /\)$/ {
    count_game()
}

END {
    won = beaten["opponent"]
    lost = beaten["engine"] + forfeits["engine"]
    printf "games=%d won=%d lost=%d drawn=%d\n", games, won, lost, drawn
    if (won + lost + drawn)
        print_elo((won + drawn / 2) / (won + lost + drawn), won + lost + drawn)
    print_side("engine")
    print_side("opponent")
    exit games != wanted
}
