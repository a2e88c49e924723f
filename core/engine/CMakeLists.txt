find_package(hwy 1.0.3 REQUIRED)

set(weights ${PROJECT_SOURCE_DIR}/resources/network.bin)
add_custom_command(OUTPUT network_bytes.inc DEPENDS ${weights} network/embed.cmake
    COMMAND ${CMAKE_COMMAND} -DIN=${weights} -DOUT=network_bytes.inc -P ${CMAKE_CURRENT_SOURCE_DIR}/network/embed.cmake)

wuzi_add_library(engine
    SOURCES
        advice.cpp bench.cpp level_opening.cpp search.cpp solver.cpp
        board/fast_board.cpp board/pattern.cpp board/shape.cpp board/tactics.cpp
        network/evaluator.cpp network/line_patterns.cpp network/network.cpp network/network_inputs.cpp
        network/plain_kernels.cpp network/vector_kernels.cpp network/weights.cpp
        network/built_in_weights.cpp network_bytes.inc
        search/four_search.cpp search/instinct.cpp search/move_order.cpp search/root_search.cpp
        search/transposition_table.cpp search/tree_search.cpp
        solve/proof_builder.cpp solve/prover.cpp
    LINKS wuzi_rules hwy::hwy Threads::Threads)
target_include_directories(wuzi_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(network/vector_kernels.cpp network/built_in_weights.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
