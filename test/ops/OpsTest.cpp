//===- OpsTest.cpp - Each op does what its description says ---------------===//
//
// Runs the tables of the working directory. Table.h describes their form.
//
//===----------------------------------------------------------------------===//

#include "lib/Interpreter/Code.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "regionfuzz/Dialect/Nest.h"
#include "regionfuzz/Interpreter/Interpreter.h"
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
    dialects.insert<nest::NestDialect>();
    return MLIRContext(dialects, MLIRContext::Threading::DISABLED);
  }();
  context.allowUnregisteredDialects();
  return context;
}

static interp::Outcome interpret(ModuleOp module) {
  return interp::Interpreter(module).run(
      module.lookupSymbol<func::FuncOp>("row"));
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
    std::string actual = describe(interpret(module));
    if (row.expected.empty() || !matches(actual, row.expected))
      ADD_FAILURE() << row.place << ": expected " << row.expected
                    << ", but got " << actual;
  });
}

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
      if (!StringRef(row.expected).starts_with("inconclusive"))
        module.walk([&](Operation *op) {
          tested.insert(op->getName().getStringRef());
        });
    });
  std::set<StringRef> missing;
  for (StringRef name : interp::getOpTable().keys())
    if (!tested.contains(name))
      missing.insert(name);
  EXPECT_EQ(llvm::join(missing, " "), "");
}
