find_package(hwy 1.0.3 REQUIRED)

set(weights ${PROJECT_SOURCE_DIR}/resources/network.bin)
add_custom_command(OUTPUT network_bytes.inc DEPENDS ${weights} embed.cmake
    COMMAND ${CMAKE_COMMAND} -DIN=${weights} -DOUT=network_bytes.inc -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)

wuzi_add_library(engine
    SOURCES
        fast_board.cpp tactics.cpp evaluator.cpp network_inputs.cpp four_search.cpp move_order.cpp
        transposition_table.cpp tree_search.cpp
        root_search.cpp search.cpp instinct.cpp prover.cpp solver.cpp advice.cpp pattern.cpp shape.cpp
        bench.cpp level_opening.cpp line_patterns.cpp network.cpp plain_kernels.cpp weights.cpp
        vector_kernels.cpp network_bytes.inc
    LINKS wuzi_rules hwy::hwy Threads::Threads)
target_include_directories(wuzi_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(vector_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
