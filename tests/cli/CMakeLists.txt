wuzi_add_cli_test(convert)
wuzi_add_cli_test(judge)
wuzi_add_cli_test(solve wuzi_rules)
wuzi_add_cli_test(proof wuzi_engine wuzi_record)
