if(NOT REGIONFUZZ_JIT)
  return()
endif()
add_library(RegionFuzzJit STATIC Jit.cpp Lower.cpp)
regionfuzz_configure(RegionFuzzJit)
target_link_libraries(RegionFuzzJit PUBLIC RegionFuzzShim RegionFuzzTransforms
  ${REGIONFUZZ_ENGINE_LIBRARY})
