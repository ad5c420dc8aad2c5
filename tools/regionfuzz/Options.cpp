//===- Options.cpp - The command line -------------------------------------===//

#include "tools/regionfuzz/Options.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Config/llvm-config.h"

using namespace llvm;

namespace regionfuzz::options {

bool TimeParser::parse(cl::Option &option, StringRef, StringRef text,
                       double &seconds) {
  StringRef number = text.rtrim("smhd");
  double unit = llvm::StringSwitch<double>(text.substr(number.size()))
                    .Case("ms", 0.001)
                    .Case("", 1)
                    .Case("s", 1)
                    .Case("m", 60)
                    .Case("h", 3600)
                    .Case("d", 86400)
                    .Default(0);
  if (number.getAsDouble(seconds) || !((seconds *= unit) > 0))
    return option.error("'" + text + "' is not a time such as 30s, 20m or 8h");
  return false;
}

bool PercentParser::parse(cl::Option &option, StringRef, StringRef text,
                          double &percent) {
  if (text.rtrim('%').getAsDouble(percent) || !(percent >= 0 && percent <= 100))
    return option.error("'" + text + "' is not a percentage from 0 to 100");
  return false;
}

cl::SubCommand check("check", "Check seeded random cases, for CI");
cl::SubCommand fuzz("fuzz", "Run or resume a libFuzzer campaign");
cl::SubCommand replay("replay", "Check files and folders");
cl::SubCommand reduce("reduce", "Shrink a case and keep its fault");
cl::SubCommand triage("triage", "Turn failing files into distinct findings");
cl::SubCommand accept("accept", "Add the findings of a run to a baseline");
cl::SubCommand report("report", "Show the state of a campaign's folder");
cl::SubCommand generate("generate", "Write random cases, one per file");
cl::SubCommand run("run", "Interpret a function and print its results");
cl::SubCommand list("list", "List subjects, properties and profiles");

static cl::OptionCategory category("Options");
static cl::SubCommandGroup runSubjects = {&check, &fuzz, &replay, &reduce,
                                          &triage};

using cl::sub;

/// Everything that all options share.
struct Help {
  StringRef value, text;
  void apply(cl::Option &option) const {
    option.setValueStr(value);
    option.setDescription(text);
    option.addCategory(category);
  }
};

cl::list<std::string> paths(cl::Positional, Help{"", "<path>..."}, sub(replay),
                            sub(reduce), sub(triage), sub(report), sub(run),
                            sub(check), sub(fuzz), sub(generate), sub(accept));
cl::list<std::string>
    subjects("subject", Help{"glob", "Subjects to test, such as 'mlir/*'"},
             sub(runSubjects), sub(generate));
cl::list<std::string>
    pipelines("pass-pipeline",
              Help{"text", "A pipeline to test; bare passes are nested"},
              sub(runSubjects));
cl::list<std::string> passPlugins("load-pass-plugin",
                                  Help{"file", "Load passes from a plugin"},
                                  sub(runSubjects), sub(generate), sub(run),
                                  sub(list));
cl::list<std::string>
    dialectPlugins("load-dialect-plugin",
                   Help{"file", "Load dialects from a plugin"},
                   sub(runSubjects), sub(generate), sub(run), sub(list));
cl::opt<std::string> optTool("opt-tool",
                             Help{"program",
                                  "Run pipelines in another *-opt program"},
                             sub(runSubjects));
cl::list<std::string> optToolArguments("opt-tool-arg",
                                       Help{"arg",
                                            "Pass this on to that program"},
                                       sub(runSubjects));
cl::opt<std::string> against(
    "against",
    Help{"program", "An older program or plugin, whose output to compare with"},
    sub(runSubjects));
cl::list<std::string> againstArguments("against-arg",
                                       Help{"arg",
                                            "Pass this on to the older build"},
                                       sub(runSubjects));
cl::opt<std::string>
    lowering("lower-with",
             Help{"pipeline", "Lower the original and the result with this, "
                              "where they cannot be compared directly"},
             sub(runSubjects));
cl::opt<double, false, PercentParser>
    minCompared("min-compared",
                Help{"percent", "Exit with 3 if fewer of the checks in which a "
                                "subject fired were exercised (25)"},
                sub(runSubjects));
cl::opt<bool> distinctBuffers("distinct-buffers",
                              Help{"", "Buffer arguments never alias"},
                              sub(runSubjects));
cl::opt<std::string> profile(
    "profile",
    Help{"name", "What to generate: scalar, structured, stock, full or corpus"},
    sub(runSubjects), sub(generate));
cl::list<std::string> baselines("baseline",
                                Help{"folder",
                                     "More known findings, which fail nothing"},
                                sub(runSubjects), sub(report), sub(accept));
cl::list<std::string> ignoredBlames(
    "ignore-blame",
    Help{"glob", "Findings blamed on this pattern or function count as known"},
    sub(runSubjects), sub(report));
cl::opt<bool> noBaseline("no-baseline",
                         Help{"", "Leave out the known faults of MLIR"},
                         sub(runSubjects), sub(report));
cl::opt<std::string> out("out", Help{"folder", "Where the files go"},
                         sub(runSubjects), sub(generate));
cl::opt<std::string> json("json", Help{"file", "Write a summary as JSON"},
                          sub(runSubjects), sub(report));
cl::opt<std::string> junit("junit",
                           Help{"file", "Write the results as JUnit XML"},
                           sub(runSubjects), sub(report));
Time timeout("timeout",
             Help{"time",
                  "Processor time for one check (5s, more for large cases)"},
             sub(runSubjects));
Time time("time", Help{"time", "Stop after this long"}, sub(runSubjects),
          sub(generate), sub(run));
cl::opt<uint64_t> seed("seed",
                       Help{"n", "Decides the cases (0; for fuzz, random)"},
                       sub(check), sub(fuzz), sub(generate));
cl::opt<unsigned> ops("ops", Help{"n", "The rough size of a case (64)"},
                      sub(check), sub(fuzz), sub(generate));
cl::opt<uint64_t> cases("cases", Help{"n", "Cases for each subject"},
                        sub(check));
cl::opt<uint64_t> count("count", cl::init(100),
                        Help{"n", "The number of cases (100)"}, sub(generate));
cl::opt<unsigned> jobs("jobs", cl::init(1),
                       Help{"n", "Processes to run side by side (1)"},
                       sub(check), sub(fuzz), sub(replay), sub(triage));
cl::list<std::string>
    corpora("corpus", Help{"path...", "Tests to mutate; they are only read"},
            sub(check), sub(fuzz), sub(generate));
cl::opt<bool> failOnNew("fail-on-new",
                        Help{"",
                             "Exit with 1 for a finding outside the baseline"},
                        sub(fuzz));
cl::opt<bool> noFeedback(
    "no-feedback",
    Help{"", "Do not steer, keep no corpus, and generate each case afresh"},
    sub(check), sub(fuzz));
cl::opt<bool>
    mutateCorpus("mutate-corpus", cl::init(true),
                 Help{"", "Mutate the cases that reach new blocks (true)"},
                 sub(fuzz));
cl::opt<bool> noCoverage("no-coverage",
                         Help{"",
                              "Set no breakpoints, and so record no blocks"},
                         sub(fuzz));
cl::opt<std::string> output("o", Help{"file", "Where the reduced case goes"},
                            sub(reduce));
cl::opt<std::string> html("html",
                          Help{"file", "Write one self-contained web page"},
                          sub(report));
cl::opt<std::string>
    entry("entry",
          Help{"name", "The function to run (main, or the only public one)"},
          sub(run));
cl::opt<bool> print("print", Help{"", "Also show what the program prints"},
                    sub(run));

static constexpr char examples[] = R"(
EXAMPLES:

  Your pass, on generated cases:
    regionfuzz check --load-pass-plugin my.so --pass-pipeline my-pass
  A merge gate, on mutants of your own tests:
    regionfuzz check --corpus test/Mine --opt-tool new/my-opt \
      --against old/my-opt --time 5m
  Miscompiles in your own dialect:
    regionfuzz check --corpus test/Mine --opt-tool my-opt \
      --pass-pipeline canonicalize --lower-with my-lowering
  A campaign that resumes, and its state:
    regionfuzz fuzz --out campaign --jobs 8 --time 8h
    regionfuzz report campaign --html report.html
  A heap of failing files as distinct findings:
    regionfuzz triage crashes/ --out triaged
  Those findings as known ones, which fail no later run:
    regionfuzz accept triaged --baseline known

EXIT CODES:

  0      Nothing new, and enough was compared
  1      A finding that is neither known nor preexisting
  2      Wrong usage, unreadable input, or output that cannot be written
  3      Too little was checked or compared; the last line says what to do
  128+N  Signal N cut the run short
)";

bool parse(int argc, char **argv) {
  static cl::extrahelp help(examples);
  cl::HideUnrelatedOptions(category);
  cl::SetVersionPrinter([](raw_ostream &stream) {
    stream << "regionfuzz " REGIONFUZZ_VERSION ", on MLIR " LLVM_VERSION_STRING
              "\n";
  });
  if (!cl::ParseCommandLineOptions(
          argc, argv, "Fuzzing and property testing for MLIR transforms\n",
          &errs()))
    return false;
  // With a repeated option the last value would win, and the first would
  // silently go untested.
  for (cl::Option *option : {&optTool, &against, &lowering})
    if (option->getNumOccurrences() > 1)
      return !option->error("may be given only once");
  if (optTool.empty() && !optToolArguments.empty())
    return !optToolArguments.error("needs --opt-tool");
  if (against.empty() &&
      (against.getNumOccurrences() || !againstArguments.empty()))
    return !against.error("needs a program");
  if (optTool.empty() && optTool.getNumOccurrences())
    return !optTool.error("needs a program");
  if ((check || fuzz || generate) && !paths.empty()) {
    if (corpora.empty())
      return !corpora.error("is missing before '" + paths.front() + "'");
    for (const std::string &path : paths)
      corpora.push_back(path);
  }
  return true;
}

} // namespace regionfuzz::options
