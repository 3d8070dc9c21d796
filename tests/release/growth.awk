# growth.awk RECORD NOW: prints NOW, with each struct that may grow cut back to its recorded size.
# abidiff can be told to pass over growth, but then misses any other change in such a struct.

function attribute(name,    rest) {
    rest = substr($0, index($0, " " name "='") + length(name) + 3)
    return substr(rest, 1, index(rest, "'") - 1)
}

/<class-decl .*size-in-bits/ { struct = attribute("name"); size = attribute("size-in-bits") }
/<data-member/ { offset = attribute("layout-offset-in-bits") + 0 }

# These are the library's own, and the caller's that start with their size.
FILENAME == ARGV[1] {
    if (struct ~ /^bs_(bulk|solution|progress|judgement)$/ || (/<var-decl name='size'/ && !offset))
        recorded[struct] = size + 0
    next
}

/<class-decl .*size-in-bits/ && struct in recorded && size + 0 > recorded[struct] {
    sub(/size-in-bits='[0-9]*'/, "size-in-bits='" recorded[struct] "'")
}
/<data-member/, /<\/data-member/ { if (struct in recorded && offset >= recorded[struct]) next }
{ print }
