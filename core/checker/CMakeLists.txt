# A proof is checked without the engine that made it.
wuzi_add_library(HOT LINKS core_proof)
