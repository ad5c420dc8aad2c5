//===- ArithFloat.cpp - The float ops of arith ----------------------------===//

#include "lib/Interpreter/Ops/Arith.h"
#include "lib/Interpreter/Ops/Vector.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "llvm/ADT/APSInt.h"
#include <cmath>

using namespace mlir;
using arith::AtomicRMWKind;

namespace regionfuzz::interp {

uint64_t encodeFloatPredicate(arith::CmpFPredicate predicate) {
  using enum arith::CmpFPredicate;
  auto among = [&](std::initializer_list<arith::CmpFPredicate> list) {
    return predicate == AlwaysTrue || llvm::is_contained(list, predicate);
  };
  uint64_t relations = among({OLT, OLE, ONE, ORD, ULT, ULE, UNE}) * Below |
                       among({OEQ, OLE, OGE, ORD, UEQ, ULE, UGE}) * Same |
                       among({OGT, OGE, ONE, ORD, UGT, UGE, UNE}) * Above |
                       among({UEQ, UGT, UGE, ULT, ULE, UNE, UNO}) * Unordered;
  return relations << 32;
}

namespace {

Flow setResult(Machine &machine, const Instruction &self,
               Sensitivity sensitivity, Value exact) {
  return machine.set(
      self, applyFastMath(machine, self, sensitivity, std::move(exact)));
}

template <Value (*compute)(const Value &, const Value &, const Format &),
          Sensitivity sensitivity>
Flow runFloatBinary(Machine &machine, const Instruction &self) {
  return setResult(
      machine, self, sensitivity,
      compute(machine.get(self, 0), machine.get(self, 1), *self.format));
}

/// A contraction of linalg may fuse its products, as one of vectors does.
void prepareProduct(Compiler &compiler, Instruction &self) {
  prepareFastMath(compiler, self);
  auto parent = dyn_cast<linalg::LinalgOp>(self.op->getParentOp());
  if (parent && parent.getNumReductionLoops() != 0 && self.op->hasOneUse() &&
      isa<arith::AddFOp>(*self.op->user_begin()))
    self.run = runFloatBinary<multiplyForSum, Sensitivity::Product>;
}

Value takeRemainder(const Value &lhs, const Value &rhs, const Format &format) {
  if (!lhs.isKnown() || !rhs.isKnown())
    return taint(lhs, rhs);
  if (format.width <= 64)
    return fromDouble(std::fmod(toDouble(lhs, format), toDouble(rhs, format)),
                      format);
  APFloat result = toAPFloat(lhs, format);
  result.mod(toAPFloat(rhs, format));
  return fromAPFloat(result, format);
}

template <AtomicRMWKind kind>
Flow runFloatChoice(Machine &machine, const Instruction &self) {
  const Value &lhs = machine.get(self, 0);
  Value chosen = combine(kind, lhs, machine.get(self, 1), *self.format);
  machine.noteComparison(self, /*isSigned=*/true, chosen.isIdentical(lhs));
  return setResult(machine, self, Sensitivity::Choice, std::move(chosen));
}

Flow runNegate(Machine &machine, const Instruction &self) {
  return setResult(machine, self, Sensitivity::Choice,
                   negateFloat(machine.get(self, 0), *self.format));
}

void prepareCompare(Compiler &compiler, Instruction &self) {
  prepareFastMath(compiler, self);
  self.immediate |=
      encodeFloatPredicate(cast<arith::CmpFOp>(self.op).getPredicate());
}

Flow runCompare(Machine &machine, const Instruction &self) {
  Value holds = compareFloats(self.immediate >> 32, machine.get(self, 0),
                              machine.get(self, 1), *self.format);
  machine.noteComparison(self, /*isSigned=*/true, holds.getBits());
  return setResult(machine, self, Sensitivity::Choice, holds);
}

Flow runResize(Machine &machine, const Instruction &self) {
  return setResult(
      machine, self, Sensitivity::Product,
      convertFloat(machine.get(self, 0), *self.format, *self.resultFormat));
}

llvm::RoundingMode getRoundingMode(arith::RoundingMode mode) {
  switch (mode) {
  case arith::RoundingMode::downward:
    return APFloat::rmTowardNegative;
  case arith::RoundingMode::upward:
    return APFloat::rmTowardPositive;
  case arith::RoundingMode::toward_zero:
    return APFloat::rmTowardZero;
  case arith::RoundingMode::to_nearest_away:
    return APFloat::rmNearestTiesToAway;
  default:
    return APFloat::rmNearestTiesToEven;
  }
}

Flow runRound(Machine &machine, const Instruction &self) {
  const Value &source = machine.get(self, 0);
  if (!source.isKnown())
    return machine.set(self, taint(source));
  return setResult(
      machine, self, Sensitivity::Product,
      fromAPFloat(
          toAPFloat(source, *self.format), *self.resultFormat,
          getRoundingMode(*cast<arith::TruncFOp>(self.op).getRoundingmode())));
}

void prepareTruncate(Compiler &compiler, Instruction &self) {
  prepareFastMath(compiler, self);
  if (cast<arith::TruncFOp>(self.op).getRoundingmode())
    self.run = runRound;
}

template <bool isSigned>
Flow runFromInteger(Machine &machine, const Instruction &self) {
  const Value &source = machine.get(self, 0);
  if (!source.isKnown())
    return machine.set(self, taint(source));
  // Going through a wider format could round twice. The narrowest formats may
  // lack a result, which fromAPFloat tells; they hold no number that is that
  // long.
  const Format &format = *self.resultFormat;
  APFloat number(format.width > 8 ? *format.semantics : APFloat::IEEEdouble());
  number.convertFromAPInt(source.getInteger(self.format->width), isSigned,
                          APFloat::rmNearestTiesToEven);
  return machine.set(self, fromAPFloat(number, format));
}

template <bool isSigned>
Flow runToInteger(Machine &machine, const Instruction &self) {
  const Value &source = machine.get(self, 0);
  if (source.isArbitrary())
    return machine.set(self, taint(source));
  // An interval gives a number if both of its ends give the same.
  SmallVector<llvm::APSInt, 2> results;
  auto convert = [&](const APFloat &number) {
    bool isExact = false;
    return number.convertToInteger(
               results.emplace_back(self.resultFormat->width, !isSigned),
               APFloat::rmTowardZero, &isExact) != APFloat::opInvalidOp;
  };
  bool fits = source.isKnown()
                  ? convert(toAPFloat(source, *self.format))
                  : convert(APFloat(source.getInterval().lower)) &&
                        convert(APFloat(source.getInterval().upper));
  if (source.isKnown() && !fits) {
    // No format has more than this many significant bits.
    llvm::APSInt wide(self.resultFormat->width + 128, /*isUnsigned=*/false);
    bool isExact = false;
    if (toAPFloat(source, *self.format)
            .convertToInteger(wide, APFloat::rmTowardZero, &isExact) ==
        APFloat::opInvalidOp)
      wide = 0;
    return machine.set(self, machine.convertMisfit(results[0], wide));
  }
  return machine.set(self, fits && llvm::all_equal(results)
                               ? Value::of(results[0])
                               : Value::unspecified());
}

void prepareBitcast(Compiler &compiler, Instruction &self) {
  if (isa<BaseMemRefType>(self.op->getOperand(0).getType()))
    compiler.refuse(self, "unsupported type");
}

Flow runBitcast(Machine &machine, const Instruction &self) {
  const Value &source = machine.get(self, 0);
  return machine.set(self, self.format == self.resultFormat
                               ? source
                               : machine.getEncoding(source, *self.format));
}

} // namespace

ArrayRef<OpEntry> getArithFloatOps() {
  using enum AtomicRMWKind;
  using enum Sensitivity;
  static const OpEntry entries[] = {
      {"arith.addf", runFloatBinary<addFloats, Sum>, prepareFastMath},
      {"arith.subf", runFloatBinary<subtractFloats, Sum>, prepareFastMath},
      {"arith.mulf", runFloatBinary<multiplyFloats, Product>, prepareProduct},
      {"arith.divf", runFloatBinary<divideFloats, Product>, prepareFastMath},
      {"arith.remf", runFloatBinary<takeRemainder, Function>, prepareFastMath},
      {"arith.negf", runNegate, prepareFastMath},
      {"arith.maximumf", runFloatChoice<maximumf>, prepareFastMath},
      {"arith.minimumf", runFloatChoice<minimumf>, prepareFastMath},
      {"arith.maxnumf", runFloatChoice<maxnumf>, prepareFastMath},
      {"arith.minnumf", runFloatChoice<minnumf>, prepareFastMath},
      {"arith.cmpf", runCompare, prepareCompare},
      {"arith.extf", runResize, prepareFastMath},
      {"arith.truncf", runResize, prepareTruncate},
      {"arith.sitofp", runFromInteger<true>},
      {"arith.uitofp", runFromInteger<false>},
      {"arith.fptosi", runToInteger<true>},
      {"arith.fptoui", runToInteger<false>},
      {"arith.bitcast", runBitcast, prepareBitcast},
  };
  return entries;
}

} // namespace regionfuzz::interp
