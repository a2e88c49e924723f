wuzi_add_test(board_widget ui_board core_play)
foreach(scale 1.25 2)
    add_test(NAME board_widget_at_${scale} COMMAND tst_board_widget)
    set_tests_properties(board_widget_at_${scale} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${scale};LC_ALL=C.UTF-8")
endforeach()
