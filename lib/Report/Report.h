//===- Report.h - Results for people and for CI -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_REPORT_REPORT_H
#define REGIONFUZZ_LIB_REPORT_REPORT_H

#include "lib/Engine/Policy.h"

namespace regionfuzz {

/// Such as "NEW", "known" or "preexisting".
llvm::StringRef getStanding(const Finding &finding);

void printTables(const Results &results, llvm::raw_ostream &out);

/// Shows the finding that is easiest to understand with its case, or returns
/// "".
std::string describeExample(const Findings &findings);

/// One page that needs no other file.
std::string writeHTML(const Results &results);

/// A test case for each subject, finding and error. Findings that fail nothing
/// are skipped. A run that is not green always has a failure or an error.
std::string writeJUnit(const Results &results, const Conclusion &conclusion);

/// "-" if `whole` is zero.
std::string toPercent(uint64_t part, uint64_t whole);

/// Says how many failures wait for triage, and where.
std::string describeWaiting(const Results &results);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_REPORT_REPORT_H
