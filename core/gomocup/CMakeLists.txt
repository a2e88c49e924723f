wuzi_add_library(gomocup
    SOURCES
        analysis_display.cpp
        balance.cpp
        brain.cpp
        brain_openings.cpp
        brain_settings.cpp
        serve.cpp
        soosorv.cpp
        wire.cpp
    LINKS wuzi_analysis Qt6::Core)
