# Turns the SYNOPSIS of a section 3 page into C.

# What follows the first `words` words of the line, with quoted arguments joined by commas.
function rest(words,    text) {
    text = $0
    while (words--)
        sub(/^[^ ]+ */, "", text)
    gsub(/" +"/, ", ", text)
    gsub(/"|\\&/, "", text)
    return text
}

function declare(name, arguments) {
    if (type !~ /typedef/ && name !~ /\*/)
        print "BS_API " type " " name "(" arguments ");"
}

/\\$/ { sub(/\\$/, ""); held = held $0; next }
held != "" { $0 = held $0; held = "" }

$1 == ".Sh" { inside = $2 == "SYNOPSIS" }
!inside { next }
$1 == ".In" { print "#include <" $2 ">" }
$1 == ".Ft" { type = rest(1) }
$1 == ".Fn" { declare($2, rest(2)) }
$1 == ".Fo" { name = $2; arguments = "" }
$1 == ".Fa" { arguments = arguments (arguments == "" ? "" : ", ") rest(1) }
$1 == ".Fc" { declare(name, arguments) }
