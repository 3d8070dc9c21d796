#!/bin/sh
# bs-gomoku play on the full screen, driven through a tmux server of this test's own.
. tests/support/assert.sh
gomoku=$BIN/bs-gomoku
[ "${NCURSES-}" != no ] || skip 'built without ncurses'
have tmux || skip 'needs tmux'

# A socket's path must be short, and $WORK's may not be.
sockets=$(mktemp -d /tmp/tmux.XXXXXX)
trap 'term kill-server 2>/dev/null || true; rm -rf "$WORK" "$sockets"' EXIT
trap 'exit 1' HUP INT TERM
unset TMUX NO_COLOR LINES COLUMNS
unicode=$(locale -a 2>/dev/null | grep -i 'utf-*8$' | head -n 1)
cd "$WORK"
printf 'set -g status off\nset -g default-shell /bin/sh\nset -s exit-empty off\n' >tmux.conf

term() {
    tmux -u -S "$sockets/socket" -f "$WORK/tmux.conf" "$@"
}

# The game leaves its process id, and then its status if it restored the terminal's modes.
cat >launch <<'END'
before=$(stty -g)
trap : INT
sh -c 'echo $$ >pid; exec env LC_ALL=C TERM=screen "$@"' sh "$@"
status=$?
[ "$(stty -g)" = "$before" ] && echo "restored, status $status"
read -r _
END

# start [VARIABLE=VALUE]... COMMAND...: in a new 80x24 terminal.
start() {
    term kill-session 2>/dev/null || true
    term new-session -d -x 80 -y 24 -c "$WORK" sh launch "$@"
}

press() {
    term send-keys "$@"
}

# sees PATTERN [FLAG]: waits for a line of the screen to match.
sees() {
    tries=0
    until term capture-pane -p ${2:+"$2"} >screen && grep -Eq -e "$1" screen; do
        tries=$((tries + 1))
        [ $tries -lt 1000 ] || fail "the screen lacks $1: $(cat screen)"
        sleep 0.02
    done
}

# click TEXT [RIGHT]: on the last line with TEXT, that many columns from its start.
click() {
    sees "$1"
    # shellcheck disable=SC2046 # The bytes are to be split.
    press -H $(awk -v text="$1" -v right="${2:-0}" '
        index($0, text) { x = 32 + index($0, text) + right; y = 32 + NR }
        END { printf "1b 5b 4d 20 %x %x 1b 5b 4d 23 %x %x", x, y, x, y }' screen)
}

# ended STATUS
ended() {
    sees "restored, status $1\$"
    assert_equal "$(term display -p '#{alternate_on} #{mouse_any_flag} #{cursor_flag}')" '0 0 1'
}

# Typing, arrows and the mouse, in ASCII.
start "$gomoku" --engine none --save game.sgf
sees 'Black to move'
press 'H 8' Enter Up Right Space
sees ' 9 ( \.){8}\(O\)'
click '  12  ' 8
sees '3 b12'
press Right
sees ' 12  \.\(X\[\.\]'
press b C-Up 12 Enter # This terminal's description lacks that key.
sees 'b12 already holds a black stone'
click undo
sees 'Black to move'
press '>'
sees '3 b12'
run 0 "$gomoku" convert --to moves game.sgf
stdout_is 'h8 i9 b12'

# Whatever the size, the game goes on, and the board scrolls to the cursor.
for size in '1 1' '200 60' '7 3' '30 10'; do
    term resize-window -x "${size% *}" -y "${size#* }"
    press Left Right
done
press o1 Enter
sees '^  1 .*\(O\)'
term resize-window -x 80 -y 24
sees '4 o1'

# Saving, the form for a new game, loading, and the help.
press 'save no/where' Enter
sees 'Cannot save to no/where'
press 'lev 5' Enter
sees 'plays at level 5'
press 's copy.sgf' Enter n Enter Down Down Right Right Down Left Enter
sees '14x14, renju rule'
press 'l 5' Enter
sees '1 l5'
press p Enter
sees '4 o1'
press 'ne 20' Enter
sees ' s t +X  Black'
press l Enter
sees '> load copy.sgf'
press Enter
sees '4 o1'
press '?'
sees '^ +< > {17}undo and redo'
sees '^ +previous {12}return'
press x q Enter
ended 0
sees '^To go on: bs-gomoku --engine none --level 5 .* --moves "h8 i9 b12 o1"' -J

# The command that is printed on leaving gives the same position.
set -- --size 9 --rule caro --black 'a1 b1' --white c1 --turn black --moves 'd4 pass e5'
start "$gomoku" --engine none "$@"
sees 'White to move'
press C-d
ended 0
sees '^To go on: ' -J
run 0 sh -c "\"\$0\" show $(sed -n 's/^To go on: .* --size/--size/p' screen)" "$gomoku"
stdout_is "$("$gomoku" show "$@")"

# The engine must block. A hint finds the win, whose row is marked without any colour.
start NO_COLOR=1 "$gomoku" --nodes 2000 --moves 'h8 g8 i8 a1 j8 a15 k9 o1 k10 o15 k8'
sees 'White plays l8'
press h Enter
sees 'Hint: k(7|11)'
sees 'Black 100%'
press Enter
sees 'White plays k'
press h Enter
sees 'Hint: k'
press Enter
sees 'You win!'
assert_equal "$(grep -c '=X=' screen)" 4
sees . -e
! grep -Eq '[[;](3[0-8]|4[0-8])[;m]' screen || fail 'NO_COLOR left a colour'
kill -TERM "$(cat pid)"
ended 143
sees '^To review it: bs-gomoku review '

# A search that would never end shows its progress, leaves the keys working, and can be hurried.
start "$gomoku" --depth 100 --threads 2 --moves 'h8 a1 o15'
sees 'Depth [2-9]'
sees 'Line  [a-o][0-9]+ [a-o][0-9]'
term resize-window -x 60 -y 24 # Too narrow for the panel.
sees 'Black [0-9]+%, depth [0-9]+: [a-o][0-9]+ [a-o][0-9]'
press a2 Enter
sees "It is the engine's turn"
press Escape
sees 'White plays'
press b9 Enter
sees 'White is thinking'
press C-c
ended 130

# Colours and round stones, a forbidden point, and Swap2's buttons.
if [ -n "$unicode" ] && infocmp screen-256color >/dev/null 2>&1; then
    start LC_ALL="$unicode" TERM=screen-256color "$gomoku" --rule renju --black 'g8 i8 h7 h9' \
        --turn black
    sees 'forbidden double-three'
    sees '● *\[×\] *●|X\[\*\]X'
    sees '48;5;' -e
fi

# With direct colour, the palette's numbers would all be shades of blue. A narrow ncurses cannot
# ask for wood, and draws in the basic colours.
cat >direct.ti <<'END'
direct|direct colour as in xterm-direct,
	RGB, colors#0x1000000, pairs#0x10000,
	setab=\E[%?%p1%{8}%<%t4%p1%d%e48;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d%;m,
	setaf=\E[%?%p1%{8}%<%t3%p1%d%e38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d%;m,
	use=screen,
END
if tic -x -o terminfo direct.ti 2>/dev/null; then
    start TERMINFO="$WORK/terminfo" TERM=direct "$gomoku" --engine none --moves 'h8 i9'
    sees 'Black to move'
    sees '48;2;215;175;95m|\[36m' -e
    ! grep -q '8;2;0;0;' screen || fail "the board is blue: $(cat screen)"
fi
start "$gomoku" --swap2 --engine none --moves 'h8 i9 h9'
click ' two ' 1
sees 'place stone 4 of 5'
press '<' q Enter
sees '^To go on: .* --swap2 '

# The engine's game with itself can be paused and stepped through.
start "$gomoku" --engine both --level 1 --moves 'h8 i9'
sees 'is thinking'
press '<'
sees 'is paused'
press Space
sees '3 [a-o][0-9]'

# On request, or on a terminal that cannot do more, the game is played line by line.
start "$gomoku" --plain
sees '^Black>'
start TERM=dumb "$gomoku"
sees '^Black>'
press C-d
ended 0
