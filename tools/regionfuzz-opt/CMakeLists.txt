regionfuzz_program(regionfuzz-opt Main.cpp LINK RegionFuzzTransformOps)
# A plugin may call our utilities without linking them.
set_target_properties(regionfuzz-opt PROPERTIES ENABLE_EXPORTS ON)
