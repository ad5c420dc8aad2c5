//===- Printing.h - What a program prints -----------------------*- C++ -*-===//

#ifndef REGIONFUZZ_TOOLS_REGIONFUZZ_PRINTING_H
#define REGIONFUZZ_TOOLS_REGIONFUZZ_PRINTING_H

#include "regionfuzz/Interpreter/Outcome.h"

namespace regionfuzz {

/// Prints what `call` would under MLIR's runner, if it is a vector.print or one
/// of the runner's print functions.
void printAsRunner(const interp::ExternalCall &call, llvm::raw_ostream &os);

} // namespace regionfuzz

#endif // REGIONFUZZ_TOOLS_REGIONFUZZ_PRINTING_H
