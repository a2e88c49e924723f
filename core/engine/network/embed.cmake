# Writes the bytes of the file IN to OUT as C++ character literals, with commas between.
file(READ ${IN} hex HEX)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," literals "${hex}")
file(WRITE ${OUT} "${literals}\n")
