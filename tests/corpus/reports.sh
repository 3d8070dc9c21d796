#!/bin/sh
# Positions where the rules alone say which moves are right, so any search must play one.
. tests/support/corpus.sh

# check KIND RULE SIZE TURN BLACK WHITE RIGHT
check() {
    for search in --nodes=1 --nodes=20000 --time=10 --depth=1 '--minimax --depth=2'; do
        # shellcheck disable=SC2086
        run 0 "$BIN/bs-gomoku" best $search --rule "$2" --size "$3" --turn "$4" --black "$5" \
            --white "$6"
        case " $7 " in
        *" $(sed -n 's/^move=//p' "$WORK/stdout") "*) ;;
        *) fail_run "$1: the move is not one of: $7" ;;
        esac
    done
}

each_row reports.tsv check
