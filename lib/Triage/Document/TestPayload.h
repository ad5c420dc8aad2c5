//===- TestPayload.h - The IR of a lit test ---------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_DOCUMENT_TESTPAYLOAD_H
#define REGIONFUZZ_LIB_TRIAGE_DOCUMENT_TESTPAYLOAD_H

#include "lib/Runner/Workbench.h"
#include "lib/Shim/Standalone.h"

namespace regionfuzz {

/// A case without our attributes.
struct TestPayload {
  std::string text;
  /// For a case that runs: what it prints, and the passes that lower it.
  std::vector<ExpectedLine> lines = {};
  std::string lowering = {};
  /// The same with MLIR's runtime verification.
  std::string verifyingLowering = {};
  /// It deallocates outside the default memory space, which no pass lowers.
  bool freesOtherMemory = false;
  auto fields() {
    return std::tie(text, lines, lowering, verifyingLowering, freesOtherMemory);
  }
};

TestPayload printPlainly(Workbench &bench, const Check &check);

/// Adds a `main` that runs the pinned input. The text is empty if it cannot.
TestPayload printStandalone(Workbench &bench, const Check &check);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_DOCUMENT_TESTPAYLOAD_H
