wuzi_add_library(place MOC
    SOURCES
        board_link.cpp
        board_place.cpp
        command.cpp
        engine_log.cpp
        engine_menu.cpp
        export_actions.cpp
        feature.cpp
        game_details.cpp
        hints.cpp
        navigation.cpp
        place.cpp
        recent_files.cpp
        recent_work.cpp
        save_actions.cpp
        shell.cpp
        threat_overlay.cpp
        widgets/game_details_dialog.cpp
        widgets/game_list_dialog.cpp
        widgets/move_list.cpp
        widgets/moves_panel.cpp
        widgets/player_card.cpp
        widgets/result_banner.cpp
        widgets/side_column.cpp
        widgets/tree_layout.cpp
        widgets/variation_tree.cpp
    LINKS wuzi_analysis wuzi_board wuzi_document wuzi_kit wuzi_match)
