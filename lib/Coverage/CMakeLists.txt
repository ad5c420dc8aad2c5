regionfuzz_library(Coverage
  Binary.cpp Breakpoints.cpp Sources.cpp
  LINK RegionFuzzSystem ${CMAKE_DL_LIBS})
# The macros of <link.h> clash with the enumerators of LLVM's ELF.h.
set_property(SOURCE Breakpoints.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
