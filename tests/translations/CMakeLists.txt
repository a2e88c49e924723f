wuzi_add_test(translations core_play)
target_compile_definitions(tst_translations PRIVATE
    WUZI_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WUZI_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
