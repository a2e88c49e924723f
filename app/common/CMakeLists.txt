wuzi_add_library(common
    SOURCES command_line.cpp
    LINKS wuzi_game)
