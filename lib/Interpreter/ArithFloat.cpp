//===- ArithFloat.cpp - The float ops of arith ----------------------------===//

#include "lib/Interpreter/Float.h"

using namespace mlir;
using arith::AtomicRMWKind;
using arith::FastMathFlags;

namespace regionfuzz::interp {

Scalar chooseFloat(AtomicRMWKind kind, Scalar lhs, Scalar rhs, unsigned width) {
  bool prefersNumber =
      kind == AtomicRMWKind::maxnumf || kind == AtomicRMWKind::minnumf;
  bool isMax =
      kind == AtomicRMWKind::maxnumf || kind == AtomicRMWKind::maximumf;
  double a = toDouble(lhs.bits, width), b = toDouble(rhs.bits, width);
  if (std::isnan(a) || std::isnan(b))
    return std::isnan(a) == prefersNumber ? rhs : lhs;
  if (a != b || lhs.bits == rhs.bits)
    return (a > b) == isMax ? lhs : rhs;
  // Zeros of both signs.
  if (prefersNumber)
    return Scalar::unspecified();
  return std::signbit(a) == isMax ? rhs : lhs;
}

void prepareFastMath(Compiler &, Instruction &instruction) {
  auto op = dyn_cast<arith::ArithFastMathInterface>(instruction.op);
  if (arith::FastMathFlagsAttr flags = op ? op.getFastMathFlagsAttr() : nullptr)
    instruction.immediate = uint32_t(flags.getValue());
}

static Scalar applyFastMath(Machine &machine, const Instruction &at,
                            Scalar exact) {
  auto flags = FastMathFlags(uint32_t(at.immediate));
  auto has = [&](FastMathFlags some) {
    return bitEnumContainsAny(flags, some);
  };
  if (!exact.isKnown() || has(FastMathFlags::reassoc | FastMathFlags::arcp |
                              FastMathFlags::contract | FastMathFlags::afn))
    return Scalar::unspecified();

  SmallVector<double, 4> values;
  for (auto [index, type] : llvm::enumerate(at.op->getOperandTypes()))
    if (isa<FloatType>(getElementTypeOrSelf(type)))
      values.push_back(getFloat(machine, at, index));
  if (at.resultWidth != 1)
    values.push_back(toDouble(exact.bits, at.resultWidth));
  // MLIR does not say what breaking a flag's promise gives.
  for (double value : values)
    if ((has(FastMathFlags::nnan) && std::isnan(value)) ||
        (has(FastMathFlags::ninf) && std::isinf(value)) ||
        (has(FastMathFlags::nsz) && value == 0))
      return Scalar::unspecified();
  return exact;
}

Flow setFloatResult(Machine &machine, const Instruction &at, Scalar exact) {
  Scalar tainted = Scalar::known(0);
  for (Slot operand : at.operands)
    tainted = taint(tainted, machine.slots[operand]);
  if (!tainted.isKnown())
    return machine.set(at, tainted);
  return machine.set(at, uint32_t(at.immediate) != 0
                             ? applyFastMath(machine, at, exact)
                             : exact);
}

namespace {

template <typename Function>
Flow runBinary(Machine &machine, const Instruction &self) {
  double exact =
      Function()(getFloat(machine, self, 0), getFloat(machine, self, 1));
  return setFloatResult(machine, self, fromDouble(exact, self.width));
}

struct Remainder {
  double operator()(double lhs, double rhs) const {
    return std::fmod(lhs, rhs);
  }
};

template <AtomicRMWKind kind>
Flow runChoice(Machine &machine, const Instruction &self) {
  return setFloatResult(machine, self,
                        chooseFloat(kind, machine.get(self, 0),
                                    machine.get(self, 1), self.width));
}

Flow runNegate(Machine &machine, const Instruction &self) {
  return setFloatResult(machine, self,
                        fromDouble(-getFloat(machine, self, 0), self.width));
}

/// The ways in which two floats can relate, as bits of a predicate.
enum Relation : uint64_t { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

uint64_t getRelations(arith::CmpFPredicate predicate) {
  using enum arith::CmpFPredicate;
  auto among = [&](std::initializer_list<arith::CmpFPredicate> list) {
    return predicate == AlwaysTrue || llvm::is_contained(list, predicate);
  };
  return among({OLT, OLE, ONE, ORD, ULT, ULE, UNE}) * Less |
         among({OEQ, OLE, OGE, ORD, UEQ, ULE, UGE}) * Equal |
         among({OGT, OGE, ONE, ORD, UGT, UGE, UNE}) * Greater |
         among({UEQ, UGT, UGE, ULT, ULE, UNE, UNO}) * Unordered;
}

void prepareCompare(Compiler &compiler, Instruction &self) {
  prepareFastMath(compiler, self);
  self.immediate |= getRelations(cast<arith::CmpFOp>(self.op).getPredicate())
                    << 32;
}

Flow runCompare(Machine &machine, const Instruction &self) {
  double a = getFloat(machine, self, 0), b = getFloat(machine, self, 1);
  Relation relation = a < b    ? Less
                      : a == b ? Equal
                      : a > b  ? Greater
                               : Unordered;
  return setFloatResult(machine, self,
                        Scalar::known((self.immediate >> 32 & relation) != 0));
}

Flow runResize(Machine &machine, const Instruction &self) {
  return setFloatResult(
      machine, self, fromDouble(getFloat(machine, self, 0), self.resultWidth));
}

void prepareTruncate(Compiler &compiler, Instruction &self) {
  prepareFastMath(compiler, self);
  auto mode = cast<arith::TruncFOp>(self.op).getRoundingmode();
  if (mode && *mode != arith::RoundingMode::to_nearest_even)
    compiler.refuse(self, "unsupported rounding mode");
}

template <bool isSigned>
Flow runFromInteger(Machine &machine, const Instruction &self) {
  uint64_t bits = machine.get(self, 0).bits;
  // Going through double would round twice.
  auto convert = [&](auto integer) {
    return self.resultWidth == 32 ? double(float(integer)) : double(integer);
  };
  double exact = isSigned ? convert(toSigned(bits, self.width)) : convert(bits);
  return setFloatResult(machine, self, fromDouble(exact, self.resultWidth));
}

template <bool isSigned>
Flow runToInteger(Machine &machine, const Instruction &self) {
  double whole = std::trunc(getFloat(machine, self, 0));
  double limit = std::ldexp(1.0, self.resultWidth - isSigned);
  Scalar result = Scalar::unspecified();
  if (whole < limit && whole >= (isSigned ? -limit : 0))
    result = Scalar::known(
        truncate(isSigned ? uint64_t(int64_t(whole)) : uint64_t(whole),
                 self.resultWidth));
  return setFloatResult(machine, self, result);
}

void prepareBitcast(Compiler &compiler, Instruction &self) {
  Type source = self.op->getOperand(0).getType();
  if (isa<BaseMemRefType>(source))
    return compiler.refuse(self, "unsupported type");
  self.immediate = isa<FloatType>(getElementTypeOrSelf(source));
}

/// The sign and payload of a NaN are never promised.
Flow runBitcast(Machine &machine, const Instruction &self) {
  Scalar source = machine.get(self, 0);
  bool showsNaN = self.immediate && source.isKnown() &&
                  std::isnan(getFloat(machine, self, 0));
  return machine.set(self, showsNaN ? Scalar::unspecified() : source);
}

} // namespace

ArrayRef<OpEntry> getArithFloatOps() {
  static const OpEntry entries[] = {
      {"arith.addf", runBinary<std::plus<>>, prepareFastMath},
      {"arith.subf", runBinary<std::minus<>>, prepareFastMath},
      {"arith.mulf", runBinary<std::multiplies<>>, prepareFastMath},
      {"arith.divf", runBinary<std::divides<>>, prepareFastMath},
      {"arith.remf", runBinary<Remainder>, prepareFastMath},
      {"arith.negf", runNegate, prepareFastMath},
      {"arith.maximumf", runChoice<AtomicRMWKind::maximumf>, prepareFastMath},
      {"arith.minimumf", runChoice<AtomicRMWKind::minimumf>, prepareFastMath},
      {"arith.maxnumf", runChoice<AtomicRMWKind::maxnumf>, prepareFastMath},
      {"arith.minnumf", runChoice<AtomicRMWKind::minnumf>, prepareFastMath},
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
