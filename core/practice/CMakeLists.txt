wuzi_add_library(LINKS core_course)
