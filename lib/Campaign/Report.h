//===- Report.h - Results for people and for CI -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CAMPAIGN_REPORT_H
#define REGIONFUZZ_LIB_CAMPAIGN_REPORT_H

#include "lib/Campaign/Summary.h"

namespace regionfuzz {

/// Returns the findings by pass and kind, the new ones first.
std::vector<const Finding *> sortFindings(const Findings &findings);

/// Returns the reasons for inconclusive checks, the most frequent first.
std::vector<std::pair<std::string, uint64_t>>
sortReasons(const SubjectCounts &counts);

void printTables(const Results &results, llvm::raw_ostream &out);

/// One page that needs no other file.
std::string writeHTML(const Results &results);

/// A test case for each subject and each finding. Known findings are skipped.
std::string writeJUnit(const Results &results);

/// Makes `text` safe in HTML and XML, inside an attribute too.
std::string escapeMarkup(llvm::StringRef text);

/// "-" if `whole` is zero.
std::string toPercent(uint64_t part, uint64_t whole);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CAMPAIGN_REPORT_H
