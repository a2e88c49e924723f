wuzi_add_test(rules wuzi_rules)
