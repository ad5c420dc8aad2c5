regionfuzz_library(Jit
  Jit.cpp Lower.cpp
  LINK RegionFuzzStandalone RegionFuzzTransforms ${REGIONFUZZ_ENGINE_LIBRARY})
