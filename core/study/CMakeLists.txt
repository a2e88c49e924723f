wuzi_add_library(analysis MOC
    SOURCES
        defences.cpp
        forced_wins.cpp
        hint.cpp
        hint_wording.cpp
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
    LINKS wuzi_play)
