wuzi_add_test(monkey ui_window)
wuzi_add_test(kills ui_window)
wuzi_add_test(ledger ui_window)
