wuzi_add_library(LINKS core_study Qt6::Core)
