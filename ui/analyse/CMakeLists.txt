wuzi_add_library(analyse_place MOC
    SOURCES
        analyse_place.cpp
        analysis_mode.cpp
        collection_actions.cpp
        edit_actions.cpp
        engine_analysis.cpp
        line_preview.cpp
        open_actions.cpp
        record_status.cpp
        review_mode.cpp
        set_up.cpp
        solver_tools.cpp
        undo_actions.cpp
        variation_view.cpp
        widgets/analysis_panel.cpp
        widgets/encoding_dialog.cpp
        widgets/evaluation_bar.cpp
        widgets/line_list.cpp
        widgets/review_graph.cpp
        widgets/review_panel.cpp
        widgets/set_up_panel.cpp
    LINKS wuzi_place wuzi_practice)
