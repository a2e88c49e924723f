wuzi_add_library(training
    SOURCES fit.cpp move_model.cpp samples.cpp self_play.cpp value_model.cpp
    LINKS wuzi_engine)
