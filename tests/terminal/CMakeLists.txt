wuzi_add_cli_test(terminal)
