wuzi_add_library(game MOC
    SOURCES
        adviser.cpp
        autosave.cpp
        autosave_slot.cpp
        commentary.cpp
        computer_player.cpp
        computer_settings.cpp
        game_clock.cpp
        game_model.cpp
        game_setup.cpp
        language.cpp
        line_reader.cpp
        player.cpp
        opening_judge.cpp
        opening_record.cpp
        opening_wording.cpp
        renju_opening.cpp
        seating.cpp
        table.cpp
        thinker.cpp
        time_control.cpp
        typed_position.cpp
        wording.cpp
    LINKS wuzi_engine wuzi_record wuzi_translations)
