wuzi_add_test(training wuzi_training)
wuzi_add_test(tuning wuzi_training)
target_compile_definitions(tst_tuning PRIVATE WUZI_CALIBRATION="${PROJECT_SOURCE_DIR}/core/engine/calibration.h")
