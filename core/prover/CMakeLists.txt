wuzi_add_library(HOT LINKS core_engine core_proof)
