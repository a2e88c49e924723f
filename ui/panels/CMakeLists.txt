wuzi_add_library(panels MOC
    SOURCES
        analysis_panel.cpp
        chat_panel.cpp
        clear_style.cpp
        evaluation_bar.cpp
        line_list.cpp
        practice_page.cpp
        review_graph.cpp
        review_panel.cpp
        message_bar.cpp
        player_card.cpp
        result_banner.cpp
        side_column.cpp
        widget_style.cpp
        move_list.cpp
        moves_panel.cpp
        set_up_panel.cpp
        step_buttons.cpp
        tree_layout.cpp
        variation_tree.cpp
    LINKS wuzi_board wuzi_study)
