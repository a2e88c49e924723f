wuzi_add_library(analyse_place MOC
    SOURCES
        analysis_mode.cpp
        collection_actions.cpp
        edit_actions.cpp
        line_preview.cpp
        open_actions.cpp
        position_actions.cpp
        review_mode.cpp
        solver_tools.cpp
        widgets/analysis_panel.cpp
        widgets/encoding_dialog.cpp
        widgets/evaluation_bar.cpp
        widgets/line_list.cpp
        widgets/review_graph.cpp
        widgets/review_panel.cpp
        widgets/set_up_panel.cpp
    LINKS wuzi_match wuzi_play_place wuzi_practice)
