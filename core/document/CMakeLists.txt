wuzi_add_library(document MOC
    SOURCES
        additions.cpp
        document.cpp
        document_saving.cpp
        document_session.cpp
        draft.cpp
        game_list_model.cpp
        game_summary.cpp
        history.cpp
        library.cpp
        opening_book.cpp
        played_games.cpp
        record_edit.cpp
    LINKS wuzi_play)
