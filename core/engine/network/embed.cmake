# Writes the bytes of the file IN to OUT as string literals of hexadecimal digits, with commas between.
# MSVC takes no literal of more than 16,380 characters.
set(bytes_per_literal 8000)
file(SIZE ${IN} size)
math(EXPR last "${size} - 1")
file(WRITE ${OUT} "")
foreach(offset RANGE 0 ${last} ${bytes_per_literal})
    file(READ ${IN} digits OFFSET ${offset} LIMIT ${bytes_per_literal} HEX)
    file(APPEND ${OUT} "std::string_view(\"${digits}\"),\n")
endforeach()
