wuzi_add_library(game MOC
    SOURCES
        autosave.cpp
        autosave_slot.cpp
        commentary.cpp
        computer_settings.cpp
        game_model.cpp
        game_setup.cpp
        language.cpp
        line_reader.cpp
        player.cpp
        table.cpp
        typed_position.cpp
        wording.cpp
    LINKS wuzi_record wuzi_translations)
