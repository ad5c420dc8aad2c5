regionfuzz_library(Jit Close.cpp Jit.cpp Lower.cpp
  LINK RegionFuzzInterpreter RegionFuzzTransforms ${REGIONFUZZ_ENGINE_LIBRARY})
