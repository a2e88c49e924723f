wuzi_add_library(engine
    SOURCES
        fast_board.cpp tactics.cpp evaluator.cpp fitted_weights.cpp four_search.cpp move_order.cpp
        transposition_table.cpp tree_search.cpp
        root_search.cpp search.cpp instinct.cpp prover.cpp solver.cpp advice.cpp pattern.cpp shape.cpp
        bench.cpp level_opening.cpp
    LINKS wuzi_rules Threads::Threads)
