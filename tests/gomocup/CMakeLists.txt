wuzi_add_test(yixin_board core_gomocup)
wuzi_add_test(brain core_gomocup)
add_dependencies(tst_brain pbrain-wuzi)
target_compile_definitions(tst_brain PRIVATE WUZI_PBRAIN="$<TARGET_FILE:pbrain-wuzi>")
