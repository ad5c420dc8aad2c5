regionfuzz_library(Coverage Binary.cpp Breakpoints.cpp Sources.cpp
  LINK RegionFuzzSystem ${CMAKE_DL_LIBS})
