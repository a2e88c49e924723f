wuzi_add_test(monkey ui_window)
wuzi_add_test(kills ui_window)
wuzi_add_test(ledger ui_window)
# It starts early, so that it does not run alone at the end.
set_tests_properties(ledger PROPERTIES COST 100)
