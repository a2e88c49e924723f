wuzi_add_library(game
    SOURCES line_reader.cpp typed_position.cpp wording.cpp
    LINKS wuzi_record)
