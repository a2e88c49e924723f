find_package(Qt6 REQUIRED COMPONENTS PrintSupport Svg)

wuzi_add_library(print MOC
    SOURCES
        diagram.cpp
        diagram_painter.cpp
        export_dialog.cpp
        export_form.cpp
        game_sheet.cpp
        paragraph.cpp
        problem_sheet.cpp
        sheet.cpp
        sheet_output.cpp
        sheet_preview.cpp
        sheet_recipe.cpp
    LINKS wuzi_board wuzi_kit wuzi_practice Qt6::PrintSupport Qt6::Svg)
