find_package(Qt6 REQUIRED COMPONENTS Test)

# wuzi_add_test(NAME target...) builds tst_NAME.cpp against those targets and runs it without a display.
function(wuzi_add_test name)
    add_executable(tst_${name} tst_${name}.cpp)
    target_link_libraries(tst_${name} PRIVATE Qt6::Test ${ARGN})
    # Outside test data is optional: a test that uses it skips when the folder is absent.
    target_compile_definitions(tst_${name} PRIVATE WUZI_SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")
    # Test code gains nothing from optimisation, and compiles twice as fast without.
    target_compile_options(tst_${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    set_target_properties(tst_${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${name} COMMAND tst_${name})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=" TIMEOUT 300)
endfunction()

# wuzi_add_cli_test(NAME target...) also gives the test WUZI_CLI, the path of the built wuzi-cli.
function(wuzi_add_cli_test name)
    wuzi_add_test(${name} wuzi_options ${ARGN})
    add_dependencies(tst_${name} wuzi-cli)
    target_compile_definitions(tst_${name} PRIVATE WUZI_CLI="$<TARGET_FILE:wuzi-cli>")
endfunction()

add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(training)
add_subdirectory(gomocup)
add_subdirectory(record)
add_subdirectory(cli)
add_subdirectory(game)
add_subdirectory(play)
add_subdirectory(document)
add_subdirectory(study)
add_subdirectory(practice)
add_subdirectory(match)
add_subdirectory(net)
add_subdirectory(board)
add_subdirectory(window)
add_subdirectory(sturdiness)
add_subdirectory(stored)
add_subdirectory(terminal)
add_subdirectory(translations)
add_subdirectory(layers)
add_subdirectory(benchmarks)
