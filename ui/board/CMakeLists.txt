wuzi_add_library(board MOC
    SOURCES
        board_accessible.cpp
        board_geometry.cpp
        board_icon.cpp
        board_painter.cpp
        board_scene.cpp
        board_surface.cpp
        board_theme.cpp
        board_widget.cpp
        mark_painter.cpp
        record_marks.cpp
        stone_sprite.cpp
        thumbnail.cpp
    LINKS wuzi_record Qt6::Widgets)
