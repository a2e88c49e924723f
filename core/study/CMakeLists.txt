wuzi_add_library(analysis MOC
    SOURCES
        analyser.cpp
        analysis_settings.cpp
        analyst.cpp
        balance_search.cpp
        branch_analysis.cpp
        defences.cpp
        fifth_moves.cpp
        finding_wording.cpp
        forced_wins.cpp
        hint.cpp
        hint_wording.cpp
        outside_analyst.cpp
        position_key.cpp
        proof_record.cpp
        protocol_moves.cpp
        reason.cpp
        reason_wording.cpp
        review.cpp
        reviewer.cpp
        shape_wording.cpp
        shapes.cpp
        stored_review.cpp
        study_wording.cpp
        threats.cpp
        win_chance.cpp
    LINKS wuzi_database wuzi_match)
