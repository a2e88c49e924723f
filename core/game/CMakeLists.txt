wuzi_add_library(game_model MOC
    SOURCES
        game_copy.cpp
        game_model.cpp
        game_plan.cpp
        game_setup.cpp
        opening_record.cpp
        opening_wording.cpp
    LINKS wuzi_text)
