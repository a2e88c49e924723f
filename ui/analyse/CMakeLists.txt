wuzi_add_library(MOC LINKS ui_place core_coach core_repertoire ui_print)
