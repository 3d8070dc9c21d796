# Writes each whole program in the given pages and README to a file of its own in `folder`.
# In a page it is a literal block; in the README, an indented one that starts with #include.

function finish(    source, file) {
    if (text ~ /int[ \n]main\(/) {
        source = FILENAME
        sub(/.*\//, "", source)
        file = folder "/" source "-" FNR ".c"
        printf "%s", text >file
        close(file)
    }
    inside = 0
    text = ""
}

# Undoes roff's escapes. A bare \n would not print as the author meant, so it must not compile.
function plain(line,    out, at) {
    while ((at = index(line, "\\")) > 0) {
        out = out substr(line, 1, at - 1)
        line = substr(line, at + 1)
        if (sub(/^(e|\(rs)/, "", line)) out = out "\\"
        else if (sub(/^\(aq/, "", line)) out = out "'"
        else if (sub(/^\(dq/, "", line)) out = out "\""
        else if (line !~ /^-/ && !sub(/^&/, "", line)) out = out "\n#error unknown roff escape\n"
    }
    return out line
}

FILENAME ~ /README$/ {
    if (/^    #include/) inside = 1
    if (inside && /^[^ ]/) finish()
    if (inside) text = text substr($0, 5) "\n"
    next
}

inside && $1 == ".Ed" { finish() }
inside { text = text plain($0) "\n" }
$1 == ".Bd" && /-literal/ { inside = 1 }
