regionfuzz_library(Main
  Accept.cpp Inspect.cpp Main.cpp OldPlugin.cpp Options.cpp Output.cpp
  Plugins.cpp Printing.cpp Progress.cpp Quarantine.cpp Replay.cpp Run.cpp
  Search.cpp Setup.cpp
  LINK RegionFuzzFuzz RegionFuzzHarness RegionFuzzReport)
if(NOT REGIONFUZZ_STATIC)
  target_sources(RegionFuzzMain PRIVATE Interpose.cpp)
endif()
target_compile_definitions(RegionFuzzMain PRIVATE
  REGIONFUZZ_VERSION="${PROJECT_VERSION}"
  REGIONFUZZ_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}"
  REGIONFUZZ_LLVM_LIBRARIES="${LLVM_LIBRARY_DIR}")

# An object, so that the tests can link it with planted faults.
add_library(RegionFuzzTool OBJECT StockMain.cpp TestPasses.cpp)
regionfuzz_configure(RegionFuzzTool)
target_link_libraries(RegionFuzzTool PUBLIC
  ${REGIONFUZZ_TEST_PASS_ARCHIVES} RegionFuzzMain)
set_property(SOURCE TestPasses.cpp PROPERTY COMPILE_DEFINITIONS
  REGIONFUZZ_TEST_PASSES=$<BOOL:${REGIONFUZZ_TEST_PASSES}>)

regionfuzz_program(regionfuzz LINK RegionFuzzTool RegionFuzzCoveredTransforms)
# Plugins call the extension API and libFuzzer's hooks in the program, which
# itself uses only some of them.
set_target_properties(regionfuzz PROPERTIES ENABLE_EXPORTS ON)
target_link_options(regionfuzz PRIVATE "LINKER:--whole-archive"
  $<TARGET_FILE:RegionFuzzInterpreter> $<TARGET_FILE:RegionFuzzGenerators>
  $<TARGET_FILE:RegionFuzzCore> "LINKER:--no-whole-archive")
