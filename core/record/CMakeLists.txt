wuzi_add_library(record
    SOURCES
        game_record.cpp game_tree.cpp move_text.cpp encodings.cpp reader.cpp sgf_values.cpp
        sgf_scanner.cpp sgf_reader.cpp sgf_writer.cpp
    LINKS wuzi_rules Qt6::Core)
