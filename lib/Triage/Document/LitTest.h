//===- LitTest.h - A finding as a test for stock tools ----------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_DOCUMENT_LITTEST_H
#define REGIONFUZZ_LIB_TRIAGE_DOCUMENT_LITTEST_H

#include "lib/Triage/Stages.h"

namespace regionfuzz {

/// Writes the test.mlir of `finding`, whose reduced case is `check`. It runs
/// the commands with the pipeline and without, and notes what they show.
void addLitTest(Worker &worker, const ExamineOptions &options, Finding &finding,
                const Check &check);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_DOCUMENT_LITTEST_H
