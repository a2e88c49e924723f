wuzi_add_library(rules
    SOURCES board.cpp five.cpp foul.cpp notation.cpp position.cpp symmetry.cpp variant.cpp)
