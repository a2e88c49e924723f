wuzi_add_cli_test(terminal)
if(UNIX)
    wuzi_add_cli_test(full_screen)
endif()
