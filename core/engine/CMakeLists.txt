# Not every install of Highway has a CMake package.
find_library(HIGHWAY_LIBRARY hwy REQUIRED)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

set(weights ${PROJECT_SOURCE_DIR}/resources/network.bin)
add_custom_command(OUTPUT network_bytes.inc DEPENDS ${weights} network/embed.cmake
    COMMAND ${CMAKE_COMMAND} -DIN=${weights} -DOUT=network_bytes.inc -P ${CMAKE_CURRENT_SOURCE_DIR}/network/embed.cmake)

wuzi_add_library(HOT LINKS core_rules ${HIGHWAY_LIBRARY} Threads::Threads)
target_sources(core_engine PRIVATE network_bytes.inc)
target_include_directories(core_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(network/vector_kernels.cpp network/built_in_weights.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(core_engine SYSTEM PUBLIC ${HIGHWAY_INCLUDE_DIR})
# GCC for Windows spills AVX registers as if the stack were aligned for them, which it is not.
if(MINGW)
    target_compile_options(core_engine PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
endif()
