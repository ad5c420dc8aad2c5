//===- Lifetimes.cpp - Buffers that outlive their block, or die early -----===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/core/Row.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace regionfuzz::gen {

/// Allocates a heap buffer of one element, and sets it. No other row gets it.
static Value makeCell(Builder &b, Type element) {
  Value cell = b.create<memref::AllocOp>(MemRefType::get({}, element));
  b.create<memref::StoreOp>(pickOperand(b, element), cell);
  return cell;
}

/// A buffer that one arm of a branch allocates, and that is read after it.
static void emitEscapingBuffer(Builder &b) {
  Type element = drawScalarType(b);
  Value outer = makeCell(b, element), merged;
  Value condition = pickCondition(b);
  auto growArm = [&] {
    Value cell = b.random.oneIn(4) ? outer : makeCell(b, element);
    b.grow(b.random.below(3));
    observeByEffects(b);
    return cell;
  };
  if (b.random.oneIn(2)) {
    auto branch = b.create<scf::IfOp>(outer.getType(), condition);
    for (Region &region : branch->getRegions()) {
      Scope scope(b, region);
      scope.finish<scf::YieldOp>(growArm());
    }
    merged = branch.getResult(0);
  } else {
    // Nothing leads to a third arm.
    SmallVector<Block *> arms;
    for (int count = b.random.pick({2, 2, 2, 3}); count > 0; --count)
      arms.push_back(addBlock(b));
    Block *join = addBlock(b);
    for (Block *arm : arms) {
      Scope scope(b, arm);
      b.create<cf::BranchOp>(join, growArm());
    }
    b.create<cf::CondBranchOp>(condition, arms[0], arms[1]);
    continueIn(b, join);
    merged = join->addArgument(outer.getType(), b.loc);
  }
  b.offer(b.create<memref::LoadOp>(merged));
}

/// A buffer that is freed well after its last use, which may be by an alias.
static void emitLateFree(Builder &b) {
  Type element = drawScalarType(b);
  Value cell = makeCell(b, element), used = cell;
  if (b.random.oneIn(3)) {
    Value other = makeCell(b, element);
    used = b.create<arith::SelectOp>(pickCondition(b), cell, other);
  }
  auto read = [&] { b.offer(b.create<memref::LoadOp>(used)); };
  if (b.random.oneIn(3))
    emitIf(b, pickCondition(b), read);
  else
    read();
  b.grow(b.random.between(1, 4));
  b.create<memref::DeallocOp>(cell);
}

ArrayRef<Row> getLifetimeRows() {
  static constexpr Row rows[] = {
      {"escaping-buffer", MemRef | Branches | Writes | NeverFrees, 1,
       emitEscapingBuffer},
      {"late-free", MemRef | Nests | Writes, 1, emitLateFree},
  };
  return rows;
}

} // namespace regionfuzz::gen
