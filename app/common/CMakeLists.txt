wuzi_add_library(common
    SOURCES command_line.cpp game_options.cpp
    LINKS wuzi_net)
