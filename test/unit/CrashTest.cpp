//===- CrashTest.cpp - What tells one crash from another ------------------===//

#include "lib/Core/Crash.h"
#include <gtest/gtest.h>

using namespace regionfuzz;

static Crash describe(llvm::StringRef messages) {
  return describeCrash("Aborted", parseStackDump(messages), messages);
}

TEST(Crash, KeepsTheTextOfAnAssertion) {
  EXPECT_EQ(
      describe(
          "my-opt: A.cpp:12: void f(): Assertion `n > 1 && \"small\"' failed.")
          .symptom,
      "Assertion `n > 1 && \"small\"' failed");
  EXPECT_EQ(describe("odd size\nUNREACHABLE executed at /src/A.cpp:7!").symptom,
            "unreachable code in A.cpp: odd size");
  EXPECT_EQ(describe("LLVM ERROR: no type for 'x'").symptom,
            "LLVM ERROR: no type for _");
  EXPECT_EQ(describe("some output").symptom, "Aborted");
}

TEST(Crash, LiesInTheFirstFrameOutsideTheCore) {
  Crash crash = describe(R"(
0  libLLVM.so.22.1 0x00007f01 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) + 54
1  libc.so.6       0x00007f02 abort + 211
2  libMLIR.so.22.1 0x00007f03 mlir::Operation::erase() + 7
3  my-opt          0x00005503 void lowerLoop<int, char>(fir::Loop) + 9
4  my-opt          0x00005504
5  my-opt          0x00005505 (anonymous namespace)::Lower::runOnOperation() + 1
6  my-opt          0x00005506 main + 1)");
  EXPECT_EQ(crash.site, "lowerLoop");
  EXPECT_EQ(crash.entry, "Lower::runOnOperation");
}

TEST(Crash, ReadsTheFirstStackOfASanitizer) {
  Crash crash = describe(
      R"(==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x50
    #0 0x55d1 in fir::fold(mlir::Value, int) /src/Fold.cpp:3:1
    #1 0x55d2 in main (/bin/my-opt+0x12) (BuildId: 1f)
freed by thread T0 here:
    #0 0x55d3 in fir::erase() /src/Fold.cpp:9:1)");
  EXPECT_EQ(crash.symptom, "AddressSanitizer: heap-use-after-free");
  EXPECT_EQ(crash.site, "fir::fold");
  EXPECT_EQ(crash.entry, "fir::fold");
}

TEST(Crash, IsNoLeak) {
  EXPECT_TRUE(holdsSanitizerReport(
      "a.c:1:2: runtime error: shift exponent 70 is too large"));
  EXPECT_FALSE(
      holdsSanitizerReport("==7==ERROR: LeakSanitizer: detected memory leaks"));
}
