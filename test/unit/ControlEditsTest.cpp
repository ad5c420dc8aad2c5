//===- ControlEditsTest.cpp - Edits of control flow -----------------------===//

#include "test/unit/Edits.h"

using namespace regionfuzz;

TEST_F(Edits, InlineOneBranch) {
  EXPECT_TRUE(gives(shrink::inlineRegions, R"(
    func.func @f(%c: i1, %x: i8) -> i8 {
      %r = scf.if %c -> i8 { scf.yield %x : i8 } else {
        %a = arith.addi %x, %x : i8
        scf.yield %a : i8
      }
      return %r : i8
    })",
                    R"(
    func.func @f(%c: i1, %x: i8) -> i8 {
      %a = arith.addi %x, %x : i8
      return %a : i8
    })"));
}

TEST_F(Edits, InlineTheFirstIteration) {
  EXPECT_TRUE(gives(shrink::inlineRegions, R"(
    func.func @f(%from: index, %n: index) -> index {
      %r = scf.for %i = %from to %n step %n iter_args(%a = %n) -> index {
        %sum = arith.addi %i, %a : index
        scf.yield %sum : index
      }
      return %r : index
    })",
                    R"(
    func.func @f(%from: index, %n: index) -> index {
      %sum = arith.addi %from, %n : index
      return %sum : index
    })"));
}

TEST_F(Edits, InlineARegionOfSeveralBlocks) {
  EXPECT_TRUE(gives(shrink::inlineRegions, R"(
    func.func @f(%x: i8) -> i8 {
      %r = scf.execute_region -> i8 {
        cf.br ^last
      ^last:
        scf.yield %x : i8
      }
      return %r : i8
    })",
                    R"(
    func.func @f(%x: i8) -> i8 {
      cf.br ^first
    ^first:
      cf.br ^last
    ^last:
      cf.br ^end(%x : i8)
    ^end(%r: i8):
      return %r : i8
    })"));
}

TEST_F(Edits, InlineTheOnlyCall) {
  EXPECT_TRUE(gives(shrink::inlineCalls, R"(
    func.func private @g(%a: i8, %b: i8) -> i8 {
      %r = arith.subi %a, %b : i8
      return %r : i8
    }
    func.func @f(%x: i8, %y: i8) -> i8 {
      %r = call @g(%y, %x) : (i8, i8) -> i8
      return %r : i8
    })",
                    R"(
    func.func @f(%x: i8, %y: i8) -> i8 {
      %r = arith.subi %y, %x : i8
      return %r : i8
    })"));
}

TEST_F(Edits, InlineNoRecursiveOrExternalCall) {
  EXPECT_EQ(applyEach(shrink::inlineCalls, R"(
    func.func private @g()
    func.func @f() {
      call @f() : () -> ()
      call @g() : () -> ()
      return
    })"),
            std::vector<std::string>());
}

TEST_F(Edits, TakeOneSideOfABranch) {
  EXPECT_TRUE(gives(shrink::straightenBranches, R"(
    func.func @f(%c: i1, %x: i8, %y: i8) -> i8 {
      cf.cond_br %c, ^then, ^else(%y : i8)
    ^then:
      return %x : i8
    ^else(%r: i8):
      return %r : i8
    })",
                    R"(
    func.func @f(%c: i1, %x: i8, %y: i8) -> i8 {
      cf.br ^else(%y : i8)
    ^else(%r: i8):
      return %r : i8
    })"));
}

TEST_F(Edits, MergeABlockIntoItsPredecessor) {
  EXPECT_TRUE(gives(shrink::straightenBranches, R"(
    func.func @f(%x: i8) -> i8 {
      cf.br ^end(%x : i8)
    ^end(%r: i8):
      return %r : i8
    })",
                    R"(
    func.func @f(%x: i8) -> i8 { return %x : i8 })"));
}

TEST_F(Edits, SkipABlockThatOnlyJumps) {
  EXPECT_TRUE(gives(shrink::straightenBranches, R"(
    func.func @f(%c: i1, %x: i8, %y: i8) -> i8 {
      cf.cond_br %c, ^jump(%x : i8), ^end(%y : i8)
    ^jump(%a: i8):
      cf.br ^end(%a : i8)
    ^end(%r: i8):
      return %r : i8
    })",
                    R"(
    func.func @f(%c: i1, %x: i8, %y: i8) -> i8 {
      cf.cond_br %c, ^end(%x : i8), ^end(%y : i8)
    ^end(%r: i8):
      return %r : i8
    })"));
}

TEST_F(Edits, EndAnEndlessLoop) {
  EXPECT_TRUE(gives(shrink::straightenBranches, R"(
    func.func @f() {
      cf.br ^loop
    ^loop:
      cf.br ^loop
    })",
                    R"(
    func.func @f() {
      cf.br ^loop
    ^loop:
      return
    })"));
}

TEST_F(Edits, MoveDeadCodeToTheEntry) {
  EXPECT_TRUE(gives(shrink::straightenBranches, R"(
    func.func @f(%x: i8) {
      return
    ^dead:
      %a = arith.addi %x, %x : i8
      return
    })",
                    R"(
    func.func @f(%x: i8) {
      %a = arith.addi %x, %x : i8
      return
    ^dead:
      return
    })"));
}

TEST_F(Edits, ReplaceANestIf) {
  EXPECT_TRUE(gives(shrink::replaceNestOps, R"(
    func.func @f(%c: i1, %x: i8) -> i8 {
      %r = nest.if %c -> i8 { nest.yield %x : i8 } else { nest.yield %x : i8 }
      return %r : i8
    })",
                    R"(
    func.func @f(%c: i1, %x: i8) -> i8 {
      %r = scf.if %c -> i8 { scf.yield %x : i8 } else { scf.yield %x : i8 }
      return %r : i8
    })"));
}

TEST_F(Edits, ReplaceAnIsolatedRegion) {
  EXPECT_TRUE(gives(shrink::replaceNestOps, R"(
    func.func @f(%x: i8) -> i8 {
      %r = nest.isolated(%x) -> i8 {
      ^bb0(%y: i8):
        nest.yield %y : i8
      }
      return %r : i8
    })",
                    R"(
    func.func @f(%x: i8) -> i8 {
      %r = scf.execute_region -> i8 { scf.yield %x : i8 }
      return %r : i8
    })"));
}

TEST_F(Edits, ReplaceAGraph) {
  EXPECT_TRUE(gives(shrink::replaceNestOps, R"(
    func.func @f(%x: i8) -> i8 {
      %r = nest.graph -> i8 { nest.yield %x : i8 }
      return %r : i8
    })",
                    R"(
    func.func @f(%x: i8) -> i8 {
      %r = scf.execute_region -> i8 { scf.yield %x : i8 }
      return %r : i8
    })"));
}

TEST_F(Edits, ReplaceAGraphLoopAndKeepTheRest) {
  EXPECT_TRUE(gives(shrink::replaceNestOps, R"(
    func.func @f(%n: index) {
      nest.graph_loop %n {
        nest.graph { nest.yield }
        nest.yield
      }
      return
    })",
                    R"(
    func.func @f(%n: index) {
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      scf.for %i = %zero to %n step %one { nest.graph { nest.yield } }
      return
    })"));
}

TEST_F(Edits, ReplaceALoopThatRunsOnce) {
  EXPECT_TRUE(gives(shrink::replaceNestOps, R"(
    func.func @f(%x: i8, %c: i1) -> i1 {
      %r = nest.loop(%x) -> i1 {
      ^bb0(%a: i8):
        nest.break 1 %c : i1
      }
      return %r : i1
    })",
                    R"(
    func.func @f(%x: i8, %c: i1) -> i1 {
      %r = scf.while (%a = %x) : (i8) -> i1 {
        %again = arith.constant false
        scf.condition(%again) %c : i1
      } do {
      ^bb0(%b: i1):
        scf.yield %x : i8
      }
      return %r : i1
    })"));
}

TEST_F(Edits, ReplaceALoopThatNeverEnds) {
  EXPECT_TRUE(gives(shrink::replaceNestOps, R"(
    func.func @f(%x: i8) {
      nest.loop(%x) {
      ^bb0(%a: i8):
        nest.continue 1 %a : i8
      }
      return
    })",
                    R"(
    func.func @f(%x: i8) {
      %r = scf.while (%a = %x) : (i8) -> i8 {
        %again = arith.constant true
        scf.condition(%again) %a : i8
      } do {
      ^bb0(%b: i8):
        scf.yield %b : i8
      }
      return
    })"));
}

TEST_F(Edits, ReplaceAnEarlyExit) {
  EXPECT_TRUE(gives(shrink::replaceNestOps, R"(
    func.func @f(%c: i1) {
      nest.loop {
        nest.if %c { nest.continue 2 }
        nest.break 1
      }
      return
    })",
                    R"(
    func.func @f(%c: i1) {
      nest.loop {
        nest.if %c { nest.yield }
        nest.break 1
      }
      return
    })"));
}

TEST_F(Edits, ReplaceABranchThatProducesAValue) {
  EXPECT_TRUE(gives(shrink::replaceNestOps, R"(
    func.func @f(%x: i8) -> i1 {
      nest.produce ^end(%x : i8)
    ^end(%c: i1, %y: i8):
      return %c : i1
    })",
                    R"(
    func.func @f(%x: i8) -> i1 {
      %true = arith.constant true
      cf.br ^end(%true, %x : i1, i8)
    ^end(%c: i1, %y: i8):
      return %c : i1
    })"));
}

TEST_F(Edits, LowerAllExitsAtOnce) {
  std::vector<std::string> outputs = applyEach(shrink::replaceNestOps, R"(
    func.func @f(%c: i1) {
      nest.loop {
        nest.if %c { nest.break 2 }
        nest.continue 1
      }
      return
    })");
  ASSERT_FALSE(outputs.empty());
  EXPECT_FALSE(llvm::StringRef(outputs.back()).contains("nest."));
  EXPECT_TRUE(llvm::StringRef(outputs.back()).contains("cf.cond_br"));
}
