wuzi_add_library(training
    SOURCES fit.cpp samples.cpp self_play.cpp
    LINKS wuzi_engine)
