wuzi_add_test(learner core_progress)
