//===- Options.h - The command line -----------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_TOOLS_REGIONFUZZ_OPTIONS_H
#define REGIONFUZZ_TOOLS_REGIONFUZZ_OPTIONS_H

#include "llvm/Support/CommandLine.h"

namespace regionfuzz::options {

namespace cl = llvm::cl;

/// Reads "500ms", "30s", "20m" or "8h" as seconds.
struct TimeParser : cl::parser<double> {
  using parser::parser;
  bool parse(cl::Option &option, llvm::StringRef, llvm::StringRef text,
             double &seconds);
};
using Time = cl::opt<double, false, TimeParser>;

/// Reads "80" or "80%".
struct PercentParser : cl::parser<double> {
  using parser::parser;
  bool parse(cl::Option &option, llvm::StringRef, llvm::StringRef text,
             double &percent);
};

extern cl::SubCommand check, fuzz, replay, reduce, triage, accept, report,
    generate, run, list;

extern cl::list<std::string> paths, subjects, passPlugins, dialectPlugins,
    corpora, pipelines, baselines, ignoredBlames, optToolArguments,
    againstArguments;
extern cl::opt<std::string> optTool, against, profile, out, json, junit, html,
    output, entry, lowering;
extern cl::opt<uint64_t> seed, cases, count;
extern cl::opt<unsigned> ops, jobs;
extern cl::opt<bool> distinctBuffers, noBaseline, failOnNew, noFeedback,
    noCoverage, mutateCorpus, print;
extern cl::opt<double, false, PercentParser> minCompared;
extern Time time, timeout;

/// Returns false after it has said what is wrong.
bool parse(int argc, char **argv);

template <typename Option>
auto ifGiven(const Option &option) {
  return option.getNumOccurrences() ? std::optional(option.getValue())
                                    : std::nullopt;
}

} // namespace regionfuzz::options

#endif // REGIONFUZZ_TOOLS_REGIONFUZZ_OPTIONS_H
