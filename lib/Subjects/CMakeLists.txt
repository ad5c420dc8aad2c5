regionfuzz_library(Subjects
  StockCatalogue.cpp
  LINK RegionFuzzCore)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/Utilities/CMakeLists.txt)
  add_subdirectory(Utilities)
endif()
