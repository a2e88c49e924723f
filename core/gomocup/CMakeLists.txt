wuzi_add_library(gomocup
    SOURCES brain.cpp brain_settings.cpp serve.cpp wire.cpp
    LINKS wuzi_engine Qt6::Core)
