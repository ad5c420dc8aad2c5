include(RegionFuzzTableGen)

regionfuzz_library(TransformOps TransformOps.cpp LINK RegionFuzzTransforms)
regionfuzz_tablegen(RegionFuzzTransformOps TransformOps/TransformOps.td
  TransformOps/TransformOps.h.inc -gen-op-decls)
regionfuzz_tablegen(RegionFuzzTransformOps TransformOps/TransformOps.td
  TransformOps/TransformOps.cpp.inc -gen-op-defs)
