//===- FaultFile.h - One known fault, as a file to review -------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_FAULTFILE_H
#define REGIONFUZZ_LIB_TRIAGE_FAULTFILE_H

#include "lib/Triage/Finding.h"

namespace regionfuzz {

/// Adds a finding for each case of `text`, the content of the fault's file
/// `path`. docs/triage.md has the format. Other text adds nothing.
llvm::Error parseFaultFile(llvm::StringRef path, llvm::StringRef text,
                           Findings &findings);

/// The same for what lies at `path`, if that is an .mlir file.
llvm::Error loadFaultFile(llvm::StringRef path, Findings &findings);

/// Writes `finding` as a new fault of the baseline `folder`, under its pass,
/// and returns the path.
llvm::Expected<std::string> addFaultFile(llvm::StringRef folder,
                                         const Finding &finding);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_FAULTFILE_H
