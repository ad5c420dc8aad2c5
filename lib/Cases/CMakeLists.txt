regionfuzz_library(Cases
  CaseFile.cpp LitScript.cpp RunLines.cpp
  LINK RegionFuzzRunner)
