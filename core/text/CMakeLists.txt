wuzi_add_library(text MOC
    SOURCES
        language.cpp
        renju_opening.cpp
        time_control.cpp
        typed_position.cpp
        wording.cpp
    LINKS wuzi_record wuzi_translations)
