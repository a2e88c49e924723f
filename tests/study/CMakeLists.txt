wuzi_add_cli_test(review wuzi_study wuzi_document)
wuzi_add_test(puzzles wuzi_study)
wuzi_add_test(study_window wuzi_window)
