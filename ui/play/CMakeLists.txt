wuzi_add_library(play_place MOC
    SOURCES
        game_status.cpp
        level_choice.cpp
        match_mode.cpp
        network_mode.cpp
        new_games.cpp
        opening_guide.cpp
        play_place.cpp
        turn_actions.cpp
        widgets/chat_panel.cpp
        widgets/clock_editor.cpp
        widgets/friend_card.cpp
        widgets/host_dialog.cpp
        widgets/join_dialog.cpp
        widgets/match_dialog.cpp
        widgets/more_options.cpp
        widgets/new_game_dialog.cpp
        widgets/new_game_panel.cpp
        widgets/player_box.cpp
        widgets/welcome_page.cpp
    LINKS wuzi_net wuzi_place)
