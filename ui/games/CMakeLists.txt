wuzi_add_library(MOC LINKS core_database ui_place)
