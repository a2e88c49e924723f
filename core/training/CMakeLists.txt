wuzi_add_library(training
    SOURCES
        calibration.cpp files.cpp labelled_game.cpp openings.cpp pair.cpp runs.cpp self_play.cpp spsa.cpp
        tunables.cpp
        fit.cpp float_matrix.cpp model.cpp samples.cpp soap.cpp track_layer.cpp verdict_layer.cpp
    LINKS wuzi_engine)

# No installed program links the trainer, so it may use every instruction of the machine that builds it.
target_compile_definitions(wuzi_training PRIVATE HWY_COMPILE_ONLY_STATIC)
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native WUZI_HAS_MARCH_NATIVE)
if(WUZI_HAS_MARCH_NATIVE)
    target_compile_options(wuzi_training PRIVATE -march=native -fno-math-errno)
endif()
