wuzi_add_library(match MOC
    SOURCES
        engine_client.cpp
        engine_player.cpp
        engine_process.cpp
        engine_report.cpp
        match.cpp
        match_game.cpp
        match_score.cpp
        process_family_${WUZI_SYSTEM}.cpp
    LINKS wuzi_play wuzi_gomocup)
