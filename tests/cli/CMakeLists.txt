wuzi_add_cli_test(convert)
wuzi_add_cli_test(judge)
