wuzi_add_test(fast_board core_engine)
wuzi_add_test(network core_engine)
target_compile_definitions(tst_network PRIVATE WUZI_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
# The network has members called signals and slots, so its headers must come before Qt's macros.
set_source_files_properties(tst_network.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
wuzi_add_test(search core_engine)
wuzi_add_test(table core_engine)
wuzi_add_test(pacing core_engine)
wuzi_add_test(levels core_engine)
