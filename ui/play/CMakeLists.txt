wuzi_add_library(play_place MOC
    SOURCES
        game_actions.cpp
        game_status.cpp
        match_mode.cpp
        network_mode.cpp
        opening_guide.cpp
        play_place.cpp
        widgets/chat_panel.cpp
        widgets/clock_editor.cpp
        widgets/host_dialog.cpp
        widgets/join_dialog.cpp
        widgets/match_dialog.cpp
        widgets/new_game_dialog.cpp
        widgets/player_box.cpp
    LINKS wuzi_net wuzi_place)
