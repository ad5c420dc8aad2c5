//===- RunLinesTest.cpp - RUN lines are read as lit reads them ------------===//

#include "lib/Cases/RunLines.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace regionfuzz;

/// Returns the passes of each run, and the reason for each skipped line.
static std::string read(llvm::StringRef text, llvm::StringRef program = "") {
  RunLines lines = parseRunLines(text, "/tests/my dir/a.mlir", program);
  std::vector<std::string> parts;
  for (const OptRun &run : lines.runs)
    parts.push_back(
        llvm::StringRef(run.pipeline).split('(').second.drop_back().str());
  for (const auto &[line, reason] : lines.skipped)
    parts.push_back(std::to_string(line) + ": " + reason);
  return llvm::join(parts, "; ");
}

TEST(RunLines, FollowPipesAndTemporaryFiles) {
  EXPECT_EQ(read("// RUN: mlir-opt %s -cse | mlir-opt -sccp|FileCheck %s "
                 "-check-prefix=A"),
            "cse,sccp");
  EXPECT_EQ(read("// RUN: cat %s | mlir-opt -cse 2>&1 | FileCheck %s"), "cse");
  EXPECT_EQ(read("// RUN: mlir-opt -cse < %s > %t\n// RUN: mlir-opt %t -sccp"),
            "cse; cse,sccp");
  EXPECT_EQ(read("// RUN: mlir-opt %s -cse -o %t && mlir-opt %s -sccp"),
            "cse; sccp");
}

TEST(RunLines, PassOverOtherProgramsAndDriverOptions) {
  EXPECT_EQ(read("// RUN: mkdir -p %t\n// RUN: env A=1 mlir-opt %s "
                 "--mlir-print-debuginfo -verify-each=0 -cse"),
            "cse");
  EXPECT_EQ(read("// RUN: mine %s -cse", "/bin/mine"), "cse");
  EXPECT_EQ(
      read("// RUN: mlir-translate %s"),
      "1: no RUN line calls an *-opt program; name yours with --opt-tool");
  EXPECT_TRUE(parseRunLines("// no test", "a.mlir").empty());
}

TEST(RunLines, KeepEveryPassAndOption) {
  EXPECT_EQ(read("// RUN: my-opt %s --mine=\"a=1 b\" -cse"), "mine{a=1 b},cse");
  EXPECT_EQ(read("// RUN: mlir-opt %s -p 'any(func.func(cse))'"),
            "func.func(cse)");
  EXPECT_EQ(read("// RUN: mlir-opt %s \\\r\n// RUN:   -cse\r\n"), "cse");
  EXPECT_EQ(read("// RUN: mlir-opt %s -load=path=%p/b.mlir"),
            "load{path=/tests/my dir/b.mlir}");
}

TEST(RunLines, ExpandDefinitionsWhereTheyAreUsed) {
  EXPECT_EQ(read("// DEFINE: %{pass} = -cse\n"
                 "// DEFINE: %{opt} = mlir-opt %s \\\n// DEFINE: %{pass}\n"
                 "// RUN: %{opt} -sccp\n"
                 "// REDEFINE: %{pass} = -sroa\n"
                 "// RUN: %{opt}\n// END.\n// RUN: %{opt} -mem2reg"),
            "cse,sccp; sroa");
  EXPECT_EQ(
      read("// DEFINE: %{a} = %{a}%{a}%{a}%{a}\n// RUN: mlir-opt %s %{a}"),
      "2: it is longer than 1 MiB");
}

TEST(RunLines, SkipAWholeLineThatCannotBeUsed) {
  EXPECT_EQ(read("// RUN: mlir-opt %s -cse | sed s/a/b/ | mlir-opt -sccp"),
            "1: the program does not read this file as it is");
  EXPECT_EQ(read("// RUN: mlir-opt %s -cse %flags"),
            "1: only lit's configuration knows what '%flags' stands for");
  EXPECT_EQ(read("// RUN: mlir-opt %s -dump=file=%t"),
            "1: a pass option holds '%t', which only lit can fill in");
  EXPECT_EQ(read("\n// RUN: mlir-opt %s '-cse"), "2: a quote is not closed");
}

TEST(RunLines, SayHowTheFileIsRead) {
  RunLines lines =
      parseRunLines("// RUN: mlir-opt %s\n// RUN: not mlir-opt %s "
                    "-split-input-file -allow-unregistered-dialect",
                    "a.mlir");
  ASSERT_EQ(lines.runs.size(), 2U);
  auto flags = [](const OptRun &run) {
    return std::tuple(run.splitMarker, run.allowsUnregistered,
                      run.expectsErrors);
  };
  EXPECT_EQ(flags(lines.runs[0]), std::tuple("", false, false));
  EXPECT_EQ(flags(lines.runs[1]), std::tuple("// -----", true, true));
}
