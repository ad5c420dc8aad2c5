//===- OpsTest.cpp - Each op does what its description says ---------------===//
//
// Runs the tables of the working directory. Table.h describes their form.
//
//===----------------------------------------------------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Interpreter/Core/Code.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "regionfuzz/Dialect/Nest.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "test/jit/Jit.h"
#include "test/ops/Table.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;

static MLIRContext &getContext() {
  static MLIRContext context = [] {
    DialectRegistry dialects;
    registerAllDialects(dialects);
    registerAllExtensions(dialects);
    registerAllPasses();
#if REGIONFUZZ_JIT
    registerJitTranslations(dialects);
#endif
    dialects.insert<nest::NestDialect>();
    return MLIRContext(dialects, MLIRContext::Threading::DISABLED);
  }();
  context.allowUnregisteredDialects();
  return context;
}

static interp::Outcome interpret(const Row &row, ModuleOp module) {
  interp::Input input;
  if (StringRef remark = row.remark; remark.consume_front("vscale "))
    input.vscale = std::stoi(remark.str());
  return interp::Interpreter(module).run(
      module.lookupSymbol<func::FuncOp>("row"), input);
}

static std::string describe(const interp::Outcome &outcome) {
  if (!outcome.isDefined())
    return (outcome.ending == interp::Ending::Undefined ? "undefined: "
                                                        : "inconclusive: ") +
           outcome.reason;
  SmallVector<std::string> parts;
  if (outcome.aborted)
    parts.push_back("aborts");
  for (const interp::Datum &result : outcome.results) {
    llvm::raw_string_ostream stream(parts.emplace_back());
    if (result.shape.size() > 1)
      llvm::interleave(result.shape, stream, "x");
    stream << toString(result);
  }
  for (const interp::ExternalCall &call : outcome.calls)
    parts.push_back(toString(call));
  return llvm::join(parts, ", ");
}

static bool matches(StringRef actual, StringRef expected) {
  auto [ending, reason] = expected.split(": ");
  return ending == "undefined" || ending == "inconclusive"
             ? actual.consume_front(ending) && actual.contains(reason)
             : actual == expected;
}

/// Checks each `~` number of `expected` against the next approximate result.
/// Where the bounds are close around it, both become "unspecified".
static void cancelApproximations(interp::Outcome &outcome,
                                 std::string &expected) {
  for (interp::Datum &result : outcome.results)
    for (std::optional<interp::Interval> &bounds : result.bounds) {
      size_t start = expected.find('~'), length;
      if (!bounds || start == std::string::npos)
        continue;
      double number = std::stod(expected.substr(start + 1), &length);
      if (number < bounds->lower || number > bounds->upper ||
          bounds->upper - bounds->lower > std::max(std::abs(number), 1.0) / 500)
        return;
      expected.replace(start, length + 1, "unspecified");
      bounds.reset();
    }
}

/// Calls `check` with the program of each row of `table`.
static void forEachRow(const std::string &table,
                       function_ref<void(const Row &, ModuleOp)> check) {
  std::vector<Row> rows = readTable(table);
  EXPECT_FALSE(rows.empty());
  for (const Row &row : rows)
    if (auto module = buildProgram(row, getContext()))
      check(row, **module);
    else
      ADD_FAILURE() << row.place << ": " << toString(module.takeError());
}

namespace {
struct Ops : testing::TestWithParam<std::string> {};
} // namespace

TEST_P(Ops, GiveTheirOutcome) {
  forEachRow(GetParam(), [](const Row &row, ModuleOp module) {
    interp::Outcome outcome = interpret(row, module);
    std::string actual = describe(outcome), expected = row.expected;
    cancelApproximations(outcome, expected);
    if (expected.empty() || !matches(describe(outcome), expected))
      ADD_FAILURE() << row.place << ": expected " << row.expected
                    << ", but got " << actual;
  });
}

#if REGIONFUZZ_JIT
TEST_P(Ops, AgreeWithTheJit) {
  unsigned defined = 0, compared = 0, lowered = 0;
  forEachRow(GetParam(), [&](const Row &row, ModuleOp module) {
    interp::Outcome outcome = interpret(row, module);
    if (!outcome.isDefined() || outcome.aborted ||
        StringRef(row.remark).starts_with("the JIT crashes"))
      return;
    ++defined;
    FirstError refusal(&getContext());
    OwningOpRef<ModuleOp> standalone =
        makeStandalone(module, StringAttr::get(&getContext(), "row"), {});
    Agreement agreement =
        standalone ? compareWithJit(*standalone) : Agreement::NoLowering;
    if (agreement <= Agreement::NoLowering)
      return;
    ++compared;
    StringRef remark = StringRef(row.remark).split(':').first;
    EXPECT_EQ(agreement == Agreement::Differs, remark == "the JIT differs")
        << row.place;
    EXPECT_EQ(agreement == Agreement::DiffersOnceLowered,
              remark == "the lowering differs")
        << row.place;
    lowered += agreement == Agreement::Full;
  });
  // MLIR has no lowering for some ops and types.
  EXPECT_GE(3 * compared, 2 * defined);
  EXPECT_GE(3 * lowered, 2 * compared);
  RecordProperty("lowered", lowered);
  RecordProperty("defined", defined);
  RecordProperty("compared", compared);
}
#endif

INSTANTIATE_TEST_SUITE_P(Tables, Ops, testing::ValuesIn(listTables()),
                         [](const auto &info) {
                           std::string name =
                               StringRef(info.param).split('.').first.str();
                           llvm::replace(name, '-', '_');
                           return name;
                         });

TEST(Tables, HaveARowForEveryOp) {
  llvm::StringSet<> tested;
  for (const std::string &table : listTables())
    forEachRow(table, [&](const Row &row, ModuleOp module) {
      // An op whose meaning is open can have no other row.
      StringRef expected = row.expected;
      if (!expected.starts_with("inconclusive") ||
          expected.ends_with("is open"))
        module.walk([&](Operation *op) {
          tested.insert(op->getName().getStringRef());
          if (auto callee = op->getAttrOfType<FlatSymbolRefAttr>("callee"))
            tested.insert(("@" + callee.getValue()).str());
        });
    });
  std::set<StringRef> missing;
  for (StringRef name : interp::getOpTable().keys())
    if (!tested.contains(name))
      missing.insert(name);
  EXPECT_EQ(llvm::join(missing, " "), "");
}
