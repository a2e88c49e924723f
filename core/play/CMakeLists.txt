wuzi_add_library(MOC LINKS core_engine core_people)
