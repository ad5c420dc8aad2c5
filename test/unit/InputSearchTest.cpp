//===- InputSearchTest.cpp - Faults that few inputs show ------------------===//

#include "test/unit/TextChange.h"
#include <gtest/gtest.h>

using namespace regionfuzz;

TEST(InputSearch, MovesAnArgumentOntoWhatItIsComparedWith) {
  const char *scaled = R"(
    func.func @f(%x: i32, %y: i32) -> i1 {
      %c7 = arith.constant 7 : i32
      %c5 = arith.constant 5 : i32
      %limit = arith.constant 700005 : i32
      %small = arith.constant 1048575 : i32
      %bounded = arith.andi %y, %small : i32
      %product = arith.muli %bounded, %c7 : i32
      %sum = arith.addi %product, %c5 : i32
      %r = arith.cmpi sge, %sum, %limit : i32
      return %r : i1
    })";
  EXPECT_EQ(judge(scaled, {"sge", "sgt"}), differs);
  EXPECT_EQ(judge(scaled, {"sge", "uge"}), "holds");
  EXPECT_EQ(judge(R"(
    func.func @f(%x: f32) -> i1 {
      %t = arith.constant 127.5 : f32
      %c = arith.cmpf oge, %x, %t : f32
      return %c : i1
    })",
                  {"oge", "ogt"}),
            differs);
  EXPECT_EQ(judge(R"(
    func.func @f(%x: i32, %a: i32) -> i32 {
      cf.switch %x : i32, [default: ^out(%x : i32), 404: ^out(%a : i32)]
    ^out(%r: i32):
      return %r : i32
    })",
                  {"404", "405"}),
            differs);
}

TEST(InputSearch, GrowsASizePastATile) {
  EXPECT_EQ(judge(R"(
    func.func @f(%m: memref<?xi32>, %x: i32) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %dim = memref.dim %m, %c0 : memref<?xi32>
      %most = affine.min affine_map<(n) -> (n, 9000)>(%dim)
      scf.for %i = %c0 to %most step %c1 {
        memref.store %x, %m[%i] : memref<?xi32>
      }
      return
    })",
                  {"9000", "256"}),
            differs);
}

TEST(InputSearch, TurnsTheBranchesAboveChangedCode) {
  EXPECT_EQ(judge(R"(
    func.func @f(%m: memref<3xi32>, %x: i32) -> i32 {
      %c1 = arith.constant 1 : index
      %key = arith.constant 123456 : i32
      %element = memref.load %m[%c1] : memref<3xi32>
      %distance = arith.subi %element, %x : i32
      %opens = arith.cmpi eq, %distance, %key : i32
      %r = scf.if %opens -> i32 {
        %twice = arith.addi %key, %key : i32
        scf.yield %twice : i32
      } else {
        scf.yield %x : i32
      }
      return %r : i32
    })",
                  {"addi", "subi"}),
            differs);
}

TEST(InputSearch, LetsBuffersAliasUnlessTheyPromiseNotTo) {
  auto withAttribute = [](const std::string &attribute) {
    return judge("func.func @f(%a: memref<i32> " + attribute +
                     R"(, %b: memref<i32>, %x: i32, %y: i32) -> i32 {
      memref.store %x, %a[] : memref<i32>
      memref.store %y, %b[] : memref<i32>
      %r = memref.load %a[] : memref<i32>
      return %r : i32
    })",
                 {"return %0", "return %arg2"});
  };
  EXPECT_EQ(withAttribute(""), differs);
  EXPECT_EQ(withAttribute("{llvm.noalias}"), "holds");
}

TEST(Floats, AreDrawnWithTiesAndAllTheirDigits) {
  const char *rounded = R"(
    func.func @f(%a: vector<32xf16>, %b: vector<32xf32>) -> (vector<32xf16>, vector<32xbf16>) {
      %p = math.round %a : vector<32xf16>
      %q = arith.truncf %b to_nearest_even : vector<32xf32> to vector<32xbf16>
      return %p, %q : vector<32xf16>, vector<32xbf16>
    })";
  EXPECT_EQ(judge(rounded, {"math.round", "math.trunc"}), differs);
  EXPECT_EQ(judge(rounded, {"math.round", "math.roundeven"}), differs);
  EXPECT_EQ(judge(rounded, {"nearest_even", "nearest_away"}), differs);
}

TEST(Floats, ShowThePayloadOfANaNInTheResult) {
  // Rounding by a sum carries the payload of a NaN into the sign.
  EXPECT_EQ(judge(R"(
    func.func @f(%x: vector<32xf32>) -> vector<32xi1> {
      %half = arith.constant dense<32767> : vector<32xi32>
      %bits = arith.bitcast %x : vector<32xf32> to vector<32xi32>
      %sum = arith.addi %bits, %half : vector<32xi32>
      %rounded = arith.bitcast %sum : vector<32xi32> to vector<32xf32>
      %isNaN = arith.cmpf uno, %x, %x : vector<32xf32>
      %stays = arith.cmpf uno, %x, %x : vector<32xf32>
      %r = arith.andi %isNaN, %stays : vector<32xi1>
      return %r : vector<32xi1>
    })",
                  {"uno, %arg0, %arg0", "uno, %2, %2"}),
            differs);
}

TEST(Floats, HaveBoundsUnderFlagsAndInNarrowTypes) {
  const char *sum = R"(
    func.func @f(%a: f32, %b: f32, %c: f32) -> f32 {
      %p = arith.addf %a, %b fastmath<reassoc> : f32
      %r = arith.addf %p, %c fastmath<reassoc> : f32
      return %r : f32
    })";
  EXPECT_EQ(judge(sum, {"addf", "divf"}), differs);
  EXPECT_EQ(
      judge(sum,
            {"%arg1 fastmath<reassoc> : f32\n    %1 = arith.addf %0, %arg2",
             "%arg2 fastmath<reassoc> : f32\n    %1 = arith.addf %0, %arg1"}),
      "holds");
  EXPECT_EQ(judge(R"(
    func.func @f(%a: vector<32xbf16>) -> vector<32xbf16> {
      %k = arith.constant dense<1.0> : vector<32xbf16>
      %e = math.exp %a : vector<32xbf16>
      %r = arith.mulf %e, %k : vector<32xbf16>
      return %r : vector<32xbf16>
    })",
                  {"1.000000e+00", "1.125"}),
            differs);
  EXPECT_EQ(judge(R"(
    func.func @f(%x: f32, %init: f32) -> f32 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c5 = arith.constant 5 : index
      %r = scf.parallel (%i) = (%c0) to (%c5) step (%c1) init (%init) -> f32 {
        scf.reduce(%x : f32) {
        ^bb0(%a: f32, %b: f32):
          %s = arith.addf %a, %b : f32
          scf.reduce.return %s : f32
        }
      }
      return %r : f32
    })",
                  {"addf", "mulf"}),
            differs);
}

TEST(Memory, ThatIsUninitialisedMayNotReplaceAValue) {
  const char *slot = R"(
    func.func @f(%x: i32) -> i32 {
      %m = memref.alloca() : memref<i32>
      %other = memref.alloca() : memref<i32>
      memref.store %x, %m[] : memref<i32>
      %r = memref.load %m[] : memref<i32>
      return %r : i32
    })";
  EXPECT_EQ(judge(slot, {"load %alloca[]", "load %alloca_0[]"}), differs);
  EXPECT_EQ(judge(R"(
    func.func @f(%x: i8) -> i8 {
      %c1 = arith.constant 1 : index
      %v = arith.trunci %x : i8 to i4
      %m = memref.alloca() : memref<2xi8>
      %high = arith.constant -16 : i8
      %wide = arith.extui %v : i4 to i8
      %old = memref.atomic_rmw andi %high, %m[%c1] : (i8, memref<2xi8>) -> i8
      %new = memref.atomic_rmw ori %wide, %m[%c1] : (i8, memref<2xi8>) -> i8
      %byte = memref.load %m[%c1] : memref<2xi8>
      %low = arith.trunci %byte : i8 to i4
      %r = arith.extui %v : i4 to i8
      return %r : i8
    })",
                  {"%6 = arith.extui %0", "%6 = arith.extui %5"}),
            "holds");
}

TEST(LLVMDialect, KeepsFreezeAlignmentAndVolatile) {
  EXPECT_EQ(judge(R"(
    llvm.func @f(%a: i8) -> i8 {
      %p = llvm.add %a, %a overflow<nsw> : i8
      %f = llvm.freeze %p : i8
      llvm.return %f : i8
    })",
                  {"return %1", "return %0"}),
            differs);
  EXPECT_EQ(judge(R"(
    llvm.func @f(%p: !llvm.ptr) -> vector<4xf32> {
      %q = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, f32
      %v = llvm.load %q {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
      llvm.return %v : vector<4xf32>
    })",
                  {"{alignment = 4 : i64}", ""}),
            "violated: the result is undefined: misaligned access");
  const char *twice = R"(
    llvm.func @f(%p: !llvm.ptr, %a: i32, %b: i32) {
      llvm.store volatile %a, %p : i32, !llvm.ptr
      llvm.store %b, %p : i32, !llvm.ptr
      llvm.store %a, %p : i32, !llvm.ptr
      llvm.return
    })";
  EXPECT_EQ(judge(twice, {"llvm.store volatile", "//"}), differs);
  EXPECT_EQ(judge(twice, {"llvm.store %arg2", "//"}), "holds");
}
