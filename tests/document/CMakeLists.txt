wuzi_add_test(edits core_document)
wuzi_add_test(lists core_document)
wuzi_add_test(tabs core_document)
wuzi_add_test(history core_document)
