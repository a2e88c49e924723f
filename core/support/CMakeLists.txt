wuzi_add_library(support
    SOURCES
        line_reader.cpp
    LINKS Qt6::Core)
