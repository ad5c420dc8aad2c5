//===- Report.cpp - Results for the terminal and for CI -------------------===//

#include "lib/Campaign/Report.h"

using namespace llvm;
using namespace regionfuzz;

std::vector<const Finding *>
regionfuzz::sortFindings(const Findings &findings) {
  std::vector<const Finding *> sorted;
  append_range(sorted, make_pointer_range(make_second_range(findings)));
  llvm::sort(sorted, [](const Finding *a, const Finding *b) {
    return std::tie(a->known, a->pass, a->kind, a->id) <
           std::tie(b->known, b->pass, b->kind, b->id);
  });
  return sorted;
}

std::vector<std::pair<std::string, uint64_t>>
regionfuzz::sortReasons(const SubjectCounts &counts) {
  std::vector<std::pair<std::string, uint64_t>> reasons(counts.reasons.begin(),
                                                        counts.reasons.end());
  llvm::sort(reasons, [](const auto &a, const auto &b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  return reasons;
}

std::string regionfuzz::toPercent(uint64_t part, uint64_t whole) {
  if (whole == 0)
    return "-";
  return part != 0 && 100 * part < whole
             ? "<1%"
             : formatv("{0:f0}%", 100.0 * part / whole).str();
}

/// Control characters are not allowed in XML, and would steer a terminal.
static std::string toPrintable(StringRef text) {
  std::string printable = toUTF8(text);
  std::ranges::replace_if(
      printable,
      [](unsigned char letter) {
        return letter < ' ' && letter != '\n' && letter != '\t';
      },
      '?');
  return printable;
}

std::string regionfuzz::escapeMarkup(StringRef text) {
  std::string escaped;
  raw_string_ostream out(escaped);
  printHTMLEscaped(toPrintable(text), out);
  return escaped;
}

void regionfuzz::printTables(const Results &results, raw_ostream &out) {
  const Summary &summary = results.summary;
  const char *row = "{0,-40}{1,9}{2,9}{3,10}{4,14}{5}\n";
  if (!summary.subjects.empty())
    out << formatv(row, "subject", "checks", "changed", "executed",
                   "inconclusive", "");
  for (const auto &[name, counts] : summary.subjects)
    out << formatv(
        row, name, counts.checks, toPercent(counts.changed, counts.checks),
        toPercent(counts.executed, counts.checks), counts.inconclusive,
        counts.reasons.empty()
            ? ""
            : "  " + toPrintable(sortReasons(counts).front().first));

  row = "{0,-14}{1,-7}{2,-16}{3,-36}{4,7}{5,5}\n";
  if (!results.findings.empty())
    out << '\n' << formatv(row, "finding", "", "kind", "pass", "hits", "ops");
  for (const Finding *finding : sortFindings(results.findings))
    out << formatv(row, finding->id, finding->known ? "known" : "NEW",
                   getFaultKindName(finding->kind), finding->pass,
                   finding->hits, finding->ops)
        << "    " << toPrintable(summarize(*finding)) << "\n    "
        << finding->file << '\n';
  out << formatv("\n{0} checks in {1:f1} s. Findings: {2} new, {3} known.\n",
                 summary.checks, summary.seconds, results.countNew(),
                 results.findings.size() - results.countNew());
}

std::string regionfuzz::writeJUnit(const Results &results) {
  std::string cases;
  raw_string_ostream out(cases);
  unsigned idle = 0;
  for (const auto &[name, counts] : results.summary.subjects) {
    out << formatv("<testcase classname=\"regionfuzz\" name=\"{0}\">",
                   escapeMarkup(name));
    idle += counts.changed == 0;
    if (counts.changed == 0)
      out << "<skipped message=\"it never changed the IR or answered a "
             "query\"/>";
    out << formatv("<system-out>{0} checks, {1} changed, {2} executed, {3} "
                   "inconclusive</system-out></testcase>\n",
                   counts.checks, counts.changed, counts.executed,
                   counts.inconclusive);
  }
  for (const Finding *finding : sortFindings(results.findings)) {
    StringRef kind = getFaultKindName(finding->kind);
    out << formatv("<testcase classname=\"{0}\" name=\"{1} {2}\">",
                   escapeMarkup(finding->subject), kind,
                   escapeMarkup(finding->id));
    if (finding->known)
      out << formatv("<skipped message=\"known: {0}\"/>",
                     escapeMarkup(summarize(*finding)));
    else
      out << formatv("<failure type=\"{0}\" message=\"{1}\">{2}</failure>",
                     kind, escapeMarkup(summarize(*finding)),
                     escapeMarkup(finding->detail + "\n\n" + finding->file +
                                  "\n" + finding->reduced));
    out << "</testcase>\n";
  }
  return formatv(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite "
      "name=\"regionfuzz\" tests=\"{0}\" failures=\"{1}\" "
      "errors=\"0\" skipped=\"{2}\" "
      "time=\"{3:f3}\">\n{4}</testsuite>\n</testsuites>\n",
      results.summary.subjects.size() + results.findings.size(),
      results.countNew(), idle + results.findings.size() - results.countNew(),
      results.summary.seconds, cases);
}
