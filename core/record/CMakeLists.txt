wuzi_add_library(record
    SOURCES
        game_record.cpp game_tree.cpp move_text.cpp encodings.cpp reader.cpp text_lines.cpp alternating.cpp
        sgf_values.cpp sgf_scanner.cpp sgf_reader.cpp sgf_writer.cpp renlib_format.cpp pos_format.cpp
        psq_format.cpp sav_format.cpp position_format.cpp opening_format.cpp playok_format.cpp rif_format.cpp
        formats.cpp write_preview.cpp record_file.cpp record_symmetry.cpp record_patch.cpp position_index.cpp
    LINKS wuzi_rules Qt6::Core)
