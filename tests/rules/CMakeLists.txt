wuzi_add_test(rules core_rules)
