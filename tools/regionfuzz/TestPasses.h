//===- TestPasses.h - MLIR's test passes ------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_TOOLS_REGIONFUZZ_TESTPASSES_H
#define REGIONFUZZ_TOOLS_REGIONFUZZ_TESTPASSES_H

namespace regionfuzz {

class Registry;

/// Registers the test passes of the catalogue, if this MLIR was built with its
/// tests. Its mlir-opt then has them too, and repeats their findings.
void registerTestPasses();

/// The same for the transform ops of MLIR's tests of tiling, with subjects.
void registerTestSteps(Registry &registry);

} // namespace regionfuzz

#endif // REGIONFUZZ_TOOLS_REGIONFUZZ_TESTPASSES_H
