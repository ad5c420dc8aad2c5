//===- Report.cpp - Results for the terminal and for CI -------------------===//

#include "lib/Report/Report.h"
#include "lib/System/Text.h"

using namespace llvm;
using namespace regionfuzz;

static constexpr StringRef known = "known";

StringRef regionfuzz::getStanding(const Finding &finding) {
  if (finding.preexisting)
    return "preexisting";
  if (finding.known)
    return finding.stock && finding.toolchain.hasPlugins() ? "stock MLIR"
                                                           : known;
  return finding.regression ? "REGRESSION" : "NEW";
}

std::string regionfuzz::toPercent(uint64_t part, uint64_t whole) {
  if (whole == 0)
    return "-";
  return part != 0 && 100 * part < whole
             ? "<1%"
             : formatv("{0:f0}%", 100.0 * part / whole).str();
}

std::string regionfuzz::describeWaiting(const Results &results) {
  return formatv("{0} failures still wait for their turn; `regionfuzz triage "
                 "{1}/waiting --out {1}` takes them.",
                 results.summary.waiting, results.folder);
}

static void printSubjects(const Summary &summary, raw_ostream &out) {
  const char *row = "{0,-40}{1,9}{2,9}{3,7}{4,11}{5,14}{6}\n";
  if (!summary.subjects.empty())
    out << formatv(row, "subject", "checks", "changed", "fired", "exercised",
                   "inconclusive", "");
  for (const Tally &counts : make_second_range(summary.subjects))
    out << formatv(row, counts.label, counts.checks,
                   toPercent(counts.changed, counts.checks),
                   toPercent(counts.fired, counts.checks),
                   toPercent(counts.exercised, counts.checks),
                   counts.inconclusive,
                   counts.reasons.empty()
                       ? ""
                       : "  " + sortReasons(counts.reasons).front().first);
}

static void printFindings(const Findings &findings, raw_ostream &out) {
  const char *row = "{0,-14}{1,-13}{2,-6}{3,-18} {4,-36} {5,6} {6,4}\n";
  // Those of the baseline are only counted.
  auto shown =
      filter_to_vector(sortFindings(findings), [](const Finding *each) {
        return getStanding(*each) != known;
      });
  if (!shown.empty())
    out << '\n'
        << formatv(row, "finding", "", "rank", "kind", "pass", "hits", "ops");

  for (const Finding *finding : shown) {
    out << formatv(row, finding->id, getStanding(*finding), getRank(*finding),
                   getFaultKindName(finding->kind) +
                       (finding->flaky ? ", flaky" : ""),
                   finding->pass, finding->hits, finding->ops)
        << "    " << summarize(*finding) << '\n';
    for (const std::string &lead : listLeads(*finding))
      out << "    " << lead << '\n';
    if (!finding->against.empty() && !finding->preexisting)
      out << "    " << finding->against << '\n';
    out << "    " << finding->file << '\n';
  }
}

/// Returns the first of `names`, and how many more there are.
static std::string abridge(ArrayRef<std::string> names) {
  constexpr size_t shown = 3;
  return join(names.take_front(shown), ", ") +
         (names.size() > shown
              ? formatv(" and {0} more", names.size() - shown).str()
              : "");
}

static void printMap(const CoverageMap &map, raw_ostream &out) {
  const char *row = "{0,-48}{1,9}{2,9}\n";
  if (!map.libraries.empty())
    out << '\n' << formatv(row, "library", "blocks", "reached");
  for (const auto &[name, library] : map.libraries)
    if (library.reached != 0)
      out << formatv(row, name, library.blocks,
                     toPercent(library.reached, library.blocks));
  for (const auto &[name, gaps] : map.subjects) {
    out << '\n' << name << '\n';
    if (!gaps.neverApplied.empty())
      out << "    never applied: " << abridge(gaps.neverApplied) << '\n';
    for (const auto &[file, functions] : gaps.neverRan)
      out << "    never ran in " << file << ": " << abridge(functions) << '\n';
  }
  for (const std::string &problem : map.problems)
    out << "\nNo block coverage: " << problem << '\n';
}

void regionfuzz::printTables(const Results &results, raw_ostream &stream) {
  const Summary &summary = results.summary;
  std::string text;
  raw_string_ostream out(text);
  if (results.countsSubjects)
    out << formatv(
        "{0} passes, transform steps and utilities ran on random IR, and {1} "
        "of them did work of their own.\nEach result had to verify, and to "
        "compute the same.\n",
        count_if(make_second_range(summary.subjects),
                 [](const Tally &each) { return each.checks != 0; }),
        count_if(make_second_range(summary.subjects),
                 [](const Tally &each) { return each.fired != 0; }));
  else
    printSubjects(summary, out);
  if (results.map)
    printMap(*results.map, out);
  printFindings(results.findings, out);
  for (const std::string &path : summary.unchecked)
    out << "\nregionfuzz or the lowering failed on the case " << path;
  for (const std::string &note : summary.notes)
    out << "\nNote: " << note;
  size_t preexisting =
      count_if(make_second_range(results.findings),
               [](const Finding &each) { return each.preexisting; });
  out << formatv("\n{0} checks in {1:f1} s{2}. Findings: {3} new, {4} known",
                 summary.checks, summary.seconds,
                 summary.isComplete ? "" : ", cut short by a signal",
                 results.countNew(),
                 results.findings.size() - results.countNew() - preexisting);
  if (preexisting != 0)
    out << ", " << preexisting << " preexisting";
  out << ".\n";
  if (summary.waiting != 0)
    out << describeWaiting(results) << '\n';
  out << describeComparisons(summary) << '\n';
  stream << toPrintable(text);
}

std::string regionfuzz::describeExample(const Findings &findings) {
  // A case that is short, and repeats, is the easiest to read.
  auto rate = [](const Finding &each) {
    return std::tuple(each.flaky, each.ops > 16, getRank(each), each.known,
                      each.ops);
  };
  auto all = make_second_range(findings);
  auto best = min_element(all, [&](const Finding &a, const Finding &b) {
    return rate(a) < rate(b);
  });
  if (best == all.end())
    return "";
  const Finding &finding = *best;
  std::string text;
  raw_string_ostream out(text);
  out << formatv("One to look at, a {0} fault of {1}:\n  {2}\n\n",
                 finding.failsRun() ? "new" : "known", finding.pass,
                 finding.knownAs.sentence.empty() ? summarize(finding)
                                                  : finding.knownAs.sentence);
  constexpr size_t maxLines = 30, maxColumns = 160;
  auto quote = [&](StringRef lines) {
    for (size_t count = 0; StringRef line : split(lines.trim(), '\n'))
      if (!line.starts_with("//") && ++count <= maxLines)
        out << "    " << line.take_front(maxColumns) << '\n';
    out << '\n';
  };
  quote(StringRef(finding.reduced).split("{-#").first);
  quote(finding.detail);
  out << "  " << finding.file << '\n';
  return toPrintable(text);
}

std::string regionfuzz::writeJUnit(const Results &results,
                                   const Conclusion &conclusion) {
  std::string cases;
  raw_string_ostream out(cases);
  unsigned idle = 0;
  for (const auto &[name, counts] : results.summary.subjects) {
    out << formatv("<testcase classname=\"regionfuzz\" name=\"{0}\">",
                   escapeMarkup(name));
    idle += counts.fired == 0;
    if (counts.fired == 0)
      out << "<skipped message=\"it never fired\"/>";
    out << formatv("<system-out>{0} checks, {1} changed, {2} fired, {3} "
                   "executed, {4} exercised, {5} "
                   "inconclusive</system-out></testcase>\n",
                   counts.checks, counts.changed, counts.fired, counts.executed,
                   counts.exercised, counts.inconclusive);
  }
  for (const Finding *finding : sortFindings(results.findings)) {
    StringRef kind = getFaultKindName(finding->kind);
    out << formatv("<testcase classname=\"{0}\" name=\"{1} {2}\">",
                   escapeMarkup(finding->subject), kind,
                   escapeMarkup(finding->id));
    if (!finding->failsRun())
      out << formatv("<skipped message=\"{0}: {1}\"/>", getStanding(*finding),
                     escapeMarkup(summarize(*finding)));
    else
      out << formatv("<failure type=\"{0}\" message=\"{1}\">{2}</failure>",
                     kind, escapeMarkup(summarize(*finding)),
                     escapeMarkup(finding->detail + "\n\n" + finding->file +
                                  "\n" + finding->reduced));
    out << "</testcase>\n";
  }
  std::vector<std::string> errors = results.errors;
  if (conclusion.exitCode > TooLittleChecked)
    errors.push_back(conclusion.sentence);
  for (auto [index, error] : enumerate(errors))
    out << formatv(
        "<testcase classname=\"regionfuzz\" name=\"error {0}\"><error "
        "message=\"{1}\"/></testcase>\n",
        index + 1, escapeMarkup(error));
  unsigned isTooLittle = conclusion.exitCode == TooLittleChecked;
  if (isTooLittle)
    out << formatv("<testcase classname=\"regionfuzz\" name=\"enough was "
                   "checked\"><failure message=\"{0}\"/></testcase>\n",
                   escapeMarkup(conclusion.sentence));
  return formatv(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite "
      "name=\"regionfuzz\" tests=\"{0}\" failures=\"{1}\" "
      "errors=\"{2}\" skipped=\"{3}\" "
      "time=\"{4:f3}\">\n{5}</testsuite>\n</testsuites>\n",
      results.summary.subjects.size() + results.findings.size() +
          errors.size() + isTooLittle,
      results.countNew() + isTooLittle, errors.size(),
      idle + results.findings.size() - results.countNew(),
      results.summary.seconds, cases);
}
