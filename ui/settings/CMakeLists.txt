wuzi_add_library(MOC LINKS core_preparation ui_place)
