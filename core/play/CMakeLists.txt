wuzi_add_library(play MOC
    SOURCES
        adviser.cpp
        autosave.cpp
        autosave_slot.cpp
        commentary.cpp
        computer_player.cpp
        computer_settings.cpp
        filing.cpp
        filing_lock.cpp
        game_clock.cpp
        opening_judge.cpp
        people.cpp
        player.cpp
        seating.cpp
        sparring.cpp
        table.cpp
        thinker.cpp
    LINKS wuzi_engine wuzi_game_model)
