#!/bin/sh
# Plays a match through c-gomoku-cli and prints the result for ENGINE. `make match` runs this.
set -eu

usage() {
    cat <<'END'
usage: match.sh OPPONENT=COMMAND [NAME=VALUE]...

Settings may also come from the environment. Times are in milliseconds.

  OPPONENT          the command of a program that speaks the Gomocup protocol
  ENGINE            likewise (build/bin/pbrain-boardsearch)
  REFEREE           the c-gomoku-cli program (c-gomoku-cli)
  RULE              freestyle, standard or renju (freestyle)
  SIZE              of the board (15)
  GAMES             an even number: each opening is played with both colours (100)
  OPENINGS          a file of lines such as h8i9g7, or such as 0,0, 1,1, -1,-1 (none)
  SEED              shuffles the openings (none)
  CONCURRENCY       games at a time (1)
  MEMORY            bytes for each side (367001600, as at Gomocup)
  SGF               a file to keep the games in (none)
  TIME              for a move (100, or no limit if CLOCK is set)
  CLOCK             for all of one side's moves in a game (no limit)
  THREADS           (1)
  INFO              more keys, such as "level=3 hash_size=65536" (none)
  OPPONENT_TIME     (as TIME)
  OPPONENT_CLOCK    (as CLOCK)
  OPPONENT_THREADS  (as THREADS)
  OPPONENT_INFO     (none)
END
}

misuse() {
    printf 'match: %s\n' "$*" >&2
    exit 2
}

for setting; do
    case $setting in
    --help) usage && exit ;;
    *=*) usage | grep -q "^  ${setting%%=*} " || misuse "${setting%%=*} is not a setting" ;;
    *) misuse "$setting is not NAME=VALUE" ;;
    esac
    export "${setting?}"
done
[ -n "${OPPONENT:-}" ] || { usage >&2 && exit 2; }

here=$(dirname "$0")
: "${ENGINE:=$here/../../build/bin/pbrain-boardsearch}" "${REFEREE:=c-gomoku-cli}"
: "${RULE:=freestyle}" "${SIZE:=15}" "${GAMES:=100}" "${CONCURRENCY:=1}" "${SEED:=0}"
: "${CLOCK:=0}" "${OPPONENT_CLOCK:=$CLOCK}" "${THREADS:=1}" "${OPPONENT_THREADS:=$THREADS}"
: "${MEMORY:=367001600}"
[ "$CLOCK" != 0 ] || : "${TIME:=100}"
: "${OPPONENT_TIME:=${TIME:-$OPPONENT_CLOCK}}" "${TIME:=$CLOCK}"

for number in "$SIZE" "$GAMES" "$CONCURRENCY" "$SEED" "$TIME" "$CLOCK" "$THREADS" \
    "$OPPONENT_TIME" "$OPPONENT_CLOCK" "$OPPONENT_THREADS" "$MEMORY"; do
    case $number in *[!0-9]* | 0?*) misuse "$number is not a whole number" ;; esac
done
case $GAMES in 0 | *[13579]) misuse "GAMES must be even and at least 2" ;; esac
case $RULE in
freestyle | 0) rule=0 ;;
standard | 1) rule=1 ;;
renju | 4) rule=4 ;;
*) misuse "RULE must be freestyle, standard or renju" ;;
esac
for program in "$REFEREE" "${ENGINE%% *}" "${OPPONENT%% *}"; do
    command -v "$program" >/dev/null || misuse "cannot find the program $program"
done

work=$(mktemp -d "${TMPDIR:-/tmp}/match.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap : INT # The referee ends, and the games so far are still counted.

# seconds MILLISECONDS: with a little more, since the referee rounds down.
seconds() {
    printf '%d.%03d1' $(($1 / 1000)) $(($1 % 1000))
}

# limits CLOCK TIME THREADS INFO: the referee's words for one side.
limits() {
    echo "tc=$(seconds "$1")/$(seconds "$2") maxmemory=$MEMORY thread=$3"
    for key in $4; do echo "option.$key"; done
}

# shellcheck disable=SC2046
set -- -rule $rule -boardsize "$SIZE" -games "$GAMES" -concurrency "$CONCURRENCY" -repeat \
    -engine name=engine "cmd=$ENGINE" $(limits "$CLOCK" "$TIME" "$THREADS" "${INFO:-}") \
    -engine name=opponent "cmd=$OPPONENT" \
    $(limits "$OPPONENT_CLOCK" "$OPPONENT_TIME" "$OPPONENT_THREADS" "${OPPONENT_INFO:-}") \
    -sgf "$work/games.sgf"

if [ -n "${OPENINGS:-}" ]; then
    [ -r "$OPENINGS" ] || misuse "cannot read $OPENINGS"
    tr 'A-Z\r' 'a-z\n' <"$OPENINGS" | LC_ALL=C tr -cd '\n -~' | grep '[^ ]' >"$work/openings" ||
        misuse "$OPENINGS holds no openings"
    if grep -q '[a-z]' "$work/openings"; then type=pos; else type=offset; fi
    if [ "$SEED" = 0 ]; then order=sequential; else order=random; fi
    set -- "$@" -transform -openings "file=$work/openings" type=$type order=$order "srand=$SEED"
else
    echo "match: without OPENINGS the games may repeat, and the interval means little" >&2
fi

: >"$work/games.sgf"
status=0
"$REFEREE" "$@" >"$work/log" 2>"$work/errors" || status=1
cat "$work/errors" >&2
grep -E 'after opening|forbidden move' "$work/log" >&2 || true
[ -z "${SGF:-}" ] || cp "$work/games.sgf" "$SGF"
LC_ALL=C awk -v wanted="$GAMES" -f "$here/match.awk" "$work/log" "$work/errors" \
    "$work/games.sgf" || status=1
[ $status = 0 ] || tail -n 5 "$work/log" >&2
exit $status
