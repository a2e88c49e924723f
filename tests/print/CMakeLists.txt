wuzi_add_test(sheets ui_print)
add_dependencies(tst_sheets wuzi)
target_compile_definitions(tst_sheets PRIVATE WUZI_PROGRAM="$<TARGET_FILE:wuzi>")
