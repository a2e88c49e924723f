wuzi_add_library(play_place MOC
    SOURCES
        computer_actions.cpp
        game_actions.cpp
        game_status.cpp
        match_mode.cpp
        network_mode.cpp
        opening_guide.cpp
        widgets/chat_panel.cpp
        widgets/clock_editor.cpp
        widgets/host_dialog.cpp
        widgets/join_dialog.cpp
        widgets/match_dialog.cpp
        widgets/new_game_dialog.cpp
        widgets/player_box.cpp
    LINKS wuzi_match wuzi_net wuzi_place)
