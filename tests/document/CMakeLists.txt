wuzi_add_test(edits wuzi_document)
wuzi_add_test(lists wuzi_document)
wuzi_add_test(session wuzi_document)
wuzi_add_test(history wuzi_document)
