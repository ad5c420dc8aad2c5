//===- Report.h - Results for people and for CI -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_REPORT_REPORT_H
#define REGIONFUZZ_LIB_REPORT_REPORT_H

#include "lib/Engine/Summary.h"

namespace regionfuzz {

/// Returns the most frequent of `reasons` first.
std::vector<std::pair<std::string, uint64_t>>
sortReasons(const std::map<std::string, uint64_t> &reasons);

/// Such as "NEW", "known" or "preexisting".
llvm::StringRef getStanding(const Finding &finding);

/// Says in plain words what was not compared, and why.
std::string describeComparisons(const Summary &summary);

void printTables(const Results &results, llvm::raw_ostream &out);

/// One page that needs no other file.
std::string writeHTML(const Results &results);

/// A test case for each subject, finding and error. Findings that fail nothing
/// are skipped.
std::string writeJUnit(const Results &results);

/// "-" if `whole` is zero.
std::string toPercent(uint64_t part, uint64_t whole);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_REPORT_REPORT_H
