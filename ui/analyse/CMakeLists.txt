wuzi_add_library(MOC LINKS ui_place core_coach core_repertoire core_checker core_prover ui_print)
