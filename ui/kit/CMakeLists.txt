wuzi_add_library(kit MOC
    SOURCES
        clear_style.cpp
        message_bar.cpp
        rail.cpp
        widget_style.cpp
    LINKS Qt6::Widgets)
