wuzi_add_library(rules
    SOURCES board.cpp board_key.cpp five.cpp foul.cpp notation.cpp opening.cpp position.cpp protocol.cpp
        symmetry.cpp variant.cpp)
