find_package(Qt6 REQUIRED COMPONENTS Core5Compat)

wuzi_add_library(record
    SOURCES
        branches.cpp
        formats.cpp
        game_record.cpp
        game_stream.cpp
        game_tree.cpp
        move_text.cpp
        position_index.cpp
        record_file.cpp
        record_merge.cpp
        record_patch.cpp
        record_symmetry.cpp
        text_search.cpp
        write_preview.cpp
        formats/alternating.cpp
        formats/encodings.cpp
        formats/iso_date.cpp
        formats/link_format.cpp
        formats/opening_format.cpp
        formats/playok_format.cpp
        formats/pos_format.cpp
        formats/position_format.cpp
        formats/psq_format.cpp
        formats/reader.cpp
        formats/renlib_format.cpp
        formats/rif_format.cpp
        formats/sav_format.cpp
        formats/sgf_reader.cpp
        formats/sgf_scanner.cpp
        formats/sgf_values.cpp
        formats/sgf_writer.cpp
        formats/text_lines.cpp
    LINKS wuzi_rules wuzi_support)
target_link_libraries(wuzi_record PRIVATE Qt6::Core5Compat)
