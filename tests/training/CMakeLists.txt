wuzi_add_test(training core_training)
wuzi_add_test(tuning core_training)
target_compile_definitions(tst_tuning PRIVATE WUZI_CALIBRATION="${PROJECT_SOURCE_DIR}/core/engine/calibration.h")
