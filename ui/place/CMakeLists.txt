wuzi_add_library(place MOC
    SOURCES
        board_link.cpp
        feature.cpp
        navigation.cpp
        recent_files.cpp
        save_actions.cpp
        threat_overlay.cpp
        undo_actions.cpp
        variation_view.cpp
        withdrawn_actions.cpp
        widgets/game_details_dialog.cpp
        widgets/game_list_dialog.cpp
        widgets/move_list.cpp
        widgets/moves_panel.cpp
        widgets/player_card.cpp
        widgets/result_banner.cpp
        widgets/side_column.cpp
        widgets/step_buttons.cpp
        widgets/tree_layout.cpp
        widgets/variation_tree.cpp
    LINKS wuzi_analysis wuzi_board wuzi_document wuzi_kit)
