//===- EditsTest.cpp - Edits of ops, values and details -------------------===//

#include "test/unit/Edits.h"

using namespace regionfuzz;

TEST_F(Edits, EraseASymbolThatOnlyItselfUses) {
  EXPECT_TRUE(gives(shrink::eraseSymbols, R"(
    func.func private @recursive() {
      call @recursive() : () -> ()
      return
    }
    func.func @f() { return })",
                    R"(
    func.func @f() { return })"));
}

TEST_F(Edits, MakeACalleePublicWhenItsCallerGoes) {
  EXPECT_TRUE(gives(shrink::eraseSymbols, R"(
    func.func private @callee() { return }
    func.func @f() {
      call @callee() : () -> ()
      return
    })",
                    R"(
    func.func @callee() { return })"));
}

TEST_F(Edits, EraseARegionOpAndWhatOnlyItNeeded) {
  EXPECT_TRUE(gives(shrink::eraseRegionOps, R"(
    func.func @f(%x: i8) -> i8 {
      %dead = arith.muli %x, %x : i8
      %c = arith.trunci %x : i8 to i1
      %r = scf.if %c -> i8 { scf.yield %x : i8 } else { scf.yield %x : i8 }
      return %r : i8
    })",
                    R"(
    func.func @f(%x: i8, %r: i8) -> i8 {
      %dead = arith.muli %x, %x : i8
      return %r : i8
    })"));
}

TEST_F(Edits, EraseDeadChainsAndKeepEffects) {
  EXPECT_TRUE(gives(shrink::eraseDeadOps, R"(
    func.func @f(%x: i8, %m: memref<i8>) {
      %a = arith.addi %x, %x : i8
      %b = arith.muli %a, %a : i8
      memref.store %x, %m[] : memref<i8>
      return
    })",
                    R"(
    func.func @f(%x: i8, %m: memref<i8>) {
      memref.store %x, %m[] : memref<i8>
      return
    })"));
}

TEST_F(Edits, EraseARunOfOps) {
  auto erasePairs = [](mlir::ModuleOp module, shrink::Edits &edits) {
    shrink::eraseRuns(module, edits, 2);
  };
  EXPECT_TRUE(gives(erasePairs, R"(
    func.func @f(%x: i8) -> i8 {
      %a = arith.addi %x, %x : i8
      %b = arith.muli %a, %a : i8
      %c = arith.subi %b, %b : i8
      %d = arith.xori %c, %c : i8
      return %d : i8
    })",
                    R"(
    func.func @f(%x: i8, %b: i8) -> i8 {
      %c = arith.subi %b, %b : i8
      %d = arith.xori %c, %c : i8
      return %d : i8
    })"));
}

TEST_F(Edits, EraseOneOpAndUseAConstantInACallee) {
  EXPECT_TRUE(gives(shrink::eraseSingleOps, R"(
    func.func @f(%x: i8) -> i8 {
      %a = call @f(%x) : (i8) -> i8
      %b = arith.muli %a, %a : i8
      return %b : i8
    })",
                    R"(
    func.func @f(%x: i8) -> i8 {
      %a = call @f(%x) : (i8) -> i8
      %b = arith.constant 1 : i8
      return %b : i8
    })"));
}

TEST_F(Edits, EraseNoTerminatorSymbolOrUsedConstant) {
  EXPECT_EQ(applyEach(shrink::eraseSingleOps, R"(
    func.func @f() -> i8 {
      %c = arith.constant 7 : i8
      return %c : i8
    })"),
            std::vector<std::string>());
}

TEST_F(Edits, BypassAnOpWithItsOperand) {
  EXPECT_TRUE(gives(shrink::bypassOps, R"(
    func.func @f(%x: i8, %y: i8) -> i8 {
      %a = arith.muli %x, %x : i8
      %b = arith.addi %a, %y : i8
      return %b : i8
    })",
                    R"(
    func.func @f(%x: i8, %y: i8) -> i8 { return %y : i8 })"));
}

TEST_F(Edits, BypassAnOpWithAConstant) {
  EXPECT_TRUE(gives(shrink::bypassOps, R"(
    func.func @f(%x: f32) -> f64 {
      %a = arith.extf %x : f32 to f64
      return %a : f64
    })",
                    R"(
    func.func @f(%x: f32) -> f64 {
      %a = arith.constant 0.0 : f64
      return %a : f64
    })"));
}

TEST_F(Edits, BypassNoOpWithAConstantThatItsTypeLacks) {
  EXPECT_EQ(applyEach(shrink::bypassOps, R"(
    func.func @f(%n: index) -> (tensor<?xi8>, memref<i8>, !llvm.ptr) {
      %t = tensor.empty(%n) : tensor<?xi8>
      %m = memref.alloc() : memref<i8>
      %p = llvm.mlir.zero : !llvm.ptr
      return %t, %m, %p : tensor<?xi8>, memref<i8>, !llvm.ptr
    })"),
            std::vector<std::string>());
}

TEST_F(Edits, DropABlockArgumentOnEachEdge) {
  EXPECT_TRUE(gives(shrink::dropBlockArguments, R"(
    func.func @f(%c: i1, %x: i8, %y: i8) -> i8 {
      cf.cond_br %c, ^end(%x, %y : i8, i8), ^end(%y, %x : i8, i8)
    ^end(%unused: i8, %r: i8):
      return %r : i8
    })",
                    R"(
    func.func @f(%c: i1, %x: i8, %y: i8) -> i8 {
      cf.cond_br %c, ^end(%y : i8), ^end(%x : i8)
    ^end(%r: i8):
      return %r : i8
    })"));
}

TEST_F(Edits, DropNoArgumentThatABranchProduces) {
  EXPECT_EQ(applyEach(shrink::dropBlockArguments, R"(
    func.func @f() {
      nest.produce ^end
    ^end(%produced: i1):
      return
    })"),
            std::vector<std::string>());
}

TEST_F(Edits, DropAValueThatALoopCarries) {
  EXPECT_TRUE(gives(shrink::dropRegionResults, R"(
    func.func @f(%n: index, %x: i8, %y: i8) -> i8 {
      %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %y)
          -> (i8, i8) {
        %sum = arith.addi %a, %b : i8
        scf.yield %a, %sum : i8, i8
      }
      return %r#1 : i8
    })",
                    R"(
    func.func @f(%n: index, %x: i8, %y: i8) -> i8 {
      %r = scf.for %i = %n to %n step %n iter_args(%b = %y) -> i8 {
        %sum = arith.addi %x, %b : i8
        scf.yield %sum : i8
      }
      return %r : i8
    })"));
}

TEST_F(Edits, DropAReduction) {
  EXPECT_TRUE(gives(shrink::dropRegionResults, R"(
    func.func @f(%n: index, %x: i8) -> index {
      %r:2 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x, %n)
          -> (i8, index) {
        scf.reduce(%x, %i : i8, index) {
        ^bb0(%a: i8, %b: i8):
          scf.reduce.return %a : i8
        }, {
        ^bb0(%a: index, %b: index):
          scf.reduce.return %b : index
        }
      }
      return %r#1 : index
    })",
                    R"(
    func.func @f(%n: index, %x: i8) -> index {
      %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
        scf.reduce(%i : index) {
        ^bb0(%a: index, %b: index):
          scf.reduce.return %b : index
        }
      }
      return %r : index
    })"));
}

TEST_F(Edits, DropAResultOfAWhileLoop) {
  EXPECT_TRUE(gives(shrink::dropRegionResults, R"(
    func.func @f(%c: i1, %x: i8) {
      %r = scf.while (%a = %x) : (i8) -> i1 {
        scf.condition(%c) %c : i1
      } do {
      ^bb0(%b: i1):
        scf.yield %x : i8
      }
      return
    })",
                    R"(
    func.func @f(%c: i1, %x: i8) {
      scf.while (%a = %x) : (i8) -> () {
        scf.condition(%c)
      } do {
        scf.yield %x : i8
      }
      return
    })"));
}

TEST_F(Edits, DropAnUnusedArgumentFromEachCall) {
  EXPECT_TRUE(gives(shrink::dropFromSignatures, R"(
    func.func private @g(i8, i1)
    func.func @f(%x: i8, %c: i1) {
      call @g(%x, %c) : (i8, i1) -> ()
      return
    })",
                    R"(
    func.func private @g(i1)
    func.func @f(%x: i8, %c: i1) {
      call @g(%c) : (i1) -> ()
      return
    })"));
}

TEST_F(Edits, DropAResultOfAFunction) {
  EXPECT_TRUE(gives(shrink::dropFromSignatures, R"(
    func.func @f(%x: i8) -> (i1, i8) {
      %c = arith.trunci %x : i8 to i1
      return %c, %x : i1, i8
    })",
                    R"(
    func.func @f(%x: i8) -> i8 { return %x : i8 })"));
}

TEST_F(Edits, ReturnAnOperandOfAnotherType) {
  EXPECT_TRUE(gives(shrink::dropFromSignatures, R"(
    func.func @f(%x: i8) -> i1 {
      %c = arith.trunci %x : i8 to i1
      return %c : i1
    })",
                    R"(
    func.func @f(%x: i8) -> i8 { return %x : i8 })"));
}

TEST_F(Edits, GiveAnAccessTheDialectOfItsLoop) {
  EXPECT_TRUE(gives(shrink::simplifyAccesses, R"(
    func.func @f(%m: memref<4xi8>, %x: i8) {
      affine.for %i = 0 to 4 { memref.store %x, %m[%i] : memref<4xi8> }
      return
    })",
                    R"(
    func.func @f(%m: memref<4xi8>, %x: i8) {
      affine.for %i = 0 to 4 { affine.store %x, %m[%i] : memref<4xi8> }
      return
    })"));
}

TEST_F(Edits, SpellOutTheSubscriptOfAnAffineAccess) {
  EXPECT_TRUE(gives(shrink::simplifyAccesses, R"(
    func.func @f(%m: memref<4xi8>, %n: index) {
      scf.for %i = %n to %n step %n { affine.load %m[3] : memref<4xi8> }
      return
    })",
                    R"(
    func.func @f(%m: memref<4xi8>, %n: index) {
      scf.for %i = %n to %n step %n {
        %three = arith.constant 3 : index
        memref.load %m[%three] : memref<4xi8>
      }
      return
    })"));
}

TEST_F(Edits, ReplaceACopyWithACall) {
  EXPECT_TRUE(gives(shrink::simplifyAccesses, R"(
    func.func @f(%m: memref<i8>) {
      memref.copy %m, %m : memref<i8> to memref<i8>
      return
    })",
                    R"(
    func.func @f(%m: memref<i8>) {
      call @effect() : () -> ()
      return
    }
    func.func private @effect())"));
}

TEST_F(Edits, SimplifyEachKindOfAttribute) {
  auto wrap = [](const std::string &op) {
    return "func.func @f(%i: index) { " + op + " return }";
  };
  for (auto [from, to] :
       {std::pair("arith.constant 1000 : i32", "arith.constant 7 : i32"),
        {"arith.constant dense<[9, 5]> : tensor<2xi8>",
         "arith.constant dense<[1, 2]> : tensor<2xi8>"},
        {"arith.addi %i, %i overflow<nsw> : index",
         "arith.addi %i, %i : index"},
        {"arith.addi %i, %i {note} : index", "arith.addi %i, %i : index"},
        {"affine.apply affine_map<(d) -> (d * 3 + 2)>(%i)",
         "affine.apply affine_map<(d) -> (d * 3)>(%i)"},
        {"affine.min affine_map<(d) -> (d, 4)>(%i)",
         "affine.min affine_map<(d) -> (4)>(%i)"}})
    EXPECT_TRUE(gives(shrink::simplifyAttributes, wrap(from), wrap(to)));
}

TEST_F(Edits, SimplifyAPinnedInput) {
  EXPECT_TRUE(gives(shrink::simplifyAttributes, R"(
    func.func @f(%x: i32 {regionfuzz.value = 1000 : i32}) { return })",
                    R"(
    func.func @f(%x: i32 {regionfuzz.value = 1 : i32}) { return })"));
}

TEST_F(Edits, LeaveASmallNumber) {
  EXPECT_EQ(applyEach(shrink::simplifyAttributes, R"(
    func.func @f(%x: i32 {regionfuzz.value = 3 : i32}) { return })"),
            std::vector<std::string>());
}

TEST_F(Edits, NarrowValuesButNotPredicates) {
  EXPECT_TRUE(gives(shrink::narrowTypes, R"(
    func.func @f(%x: i64, %m: memref<2xi64>) -> i1 {
      %c = arith.constant 4294967301 : i64
      %r = arith.cmpi slt, %x, %c : i64
      return %r : i1
    })",
                    R"(
    func.func @f(%x: i32, %m: memref<2xi32>) -> i1 {
      %c = arith.constant 5 : i32
      %r = arith.cmpi slt, %x, %c : i32
      return %r : i1
    })"));
}

TEST_F(Edits, ReturnAValueEarlier) {
  EXPECT_TRUE(gives(shrink::returnEarlier, R"(
    func.func @f(%x: i8, %m: memref<i16>) {
      %sum = arith.addi %x, %x : i8
      %wide = arith.extui %sum : i8 to i16
      memref.store %wide, %m[] : memref<i16>
      return
    })",
                    R"(
    func.func @f(%x: i8, %m: memref<i16>) -> i8 {
      %sum = arith.addi %x, %x : i8
      return %sum : i8
    })"));
}

TEST_F(Edits, CallInsteadOfAnUnregisteredOp) {
  const char *input = R"(
    func.func @f(%x: i8) -> i1 {
      %r = "other.test"(%x) : (i8) -> i1
      return %r : i1
    })";
  EXPECT_TRUE(gives(shrink::replaceUnregisteredOps, input, R"(
    func.func @f(%x: i8) -> i1 {
      %r = call @effect(%x) : (i8) -> i1
      return %r : i1
    }
    func.func private @effect(i8) -> i1)"));
}
