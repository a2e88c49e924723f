wuzi_add_library(HOT LINKS core_checker core_engine core_proof)
