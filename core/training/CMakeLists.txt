wuzi_add_library(HOT LINKS core_engine)

# No installed program links the trainer, so it may use every instruction of the machine that builds it.
target_compile_definitions(core_training PRIVATE HWY_COMPILE_ONLY_STATIC)
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native WUZI_HAS_MARCH_NATIVE)
if(WUZI_HAS_MARCH_NATIVE)
    target_compile_options(core_training PRIVATE -march=native -fno-math-errno)
endif()
