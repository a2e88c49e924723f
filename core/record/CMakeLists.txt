wuzi_add_library(record
    SOURCES game_record.cpp game_tree.cpp move_text.cpp
    LINKS wuzi_rules Qt6::Core)
