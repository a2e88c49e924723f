wuzi_add_test(stored ui_window)
target_compile_definitions(tst_stored PRIVATE WUZI_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
