//===- LLVMArith.cpp - The scalar ops and intrinsics of llvm --------------===//
//
// Most mean what an op of arith or math does.
//
//===----------------------------------------------------------------------===//

#include "lib/Interpreter/Ops/LLVM.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace regionfuzz::interp {

arith::FastMathFlags getFastMathFlags(Operation *op) {
  auto flagged = dyn_cast<LLVM::FastmathFlagsInterface>(op);
  LLVM::FastmathFlagsAttr flags = flagged ? flagged.getFastmathAttr() : nullptr;
  // The two dialects give the flags the same names, and other bits.
  return flags ? *arith::symbolizeFastMathFlags(
                     LLVM::stringifyFastmathFlags(flags.getValue()))
               : arith::FastMathFlags::none;
}

uint64_t getLLVMFlags(Operation *op) {
  uint64_t flags = 0;
  if (auto flagged = dyn_cast<LLVM::IntegerOverflowFlagsInterface>(op))
    flags |= flagged.hasNoSignedWrap() * NoSignedWrap |
             flagged.hasNoUnsignedWrap() * NoUnsignedWrap;
  if (auto flagged = dyn_cast<LLVM::ExactFlagInterface>(op))
    flags |= flagged.getIsExact() * Exact;
  if (auto flagged = dyn_cast<LLVM::DisjointFlagInterface>(op))
    flags |= flagged.getIsDisjoint() * Disjoint;
  if (isa<LLVM::ZExtOp>(op))
    flags |= cast<LLVM::ZExtOp>(op).getNonNeg() * NonNegative;
  flags |= uint32_t(getFastMathFlags(op));
  return flags;
}

void prepareScalar(Compiler &compiler, Instruction &self) {
  self.immediate |= getLLVMFlags(self.op);
  liftToElements(compiler, self);
}

namespace {

void prepareIntegerCompare(Compiler &compiler, Instruction &self) {
  self.immediate = encodeIntegerPredicate(
      LLVM::stringifyICmpPredicate(cast<LLVM::ICmpOp>(self.op).getPredicate()));
  prepareScalar(compiler, self);
}

void prepareFloatCompare(Compiler &compiler, Instruction &self) {
  StringRef name =
      LLVM::stringifyFCmpPredicate(cast<LLVM::FCmpOp>(self.op).getPredicate());
  self.immediate =
      encodeFloatPredicate(*arith::symbolizeCmpFPredicate(name.ltrim('_')));
  prepareScalar(compiler, self);
}

/// An op that is `base`, except that it gives poison where `isPoison` says so.
/// That sees the result of `base` and the first operand, which is known.
struct Stricter {
  Handler base;
  bool (*isPoison)(const Value &result, const APInt &operand);
};

Flow runStricter(Machine &machine, const Instruction &self) {
  const auto &[base, isPoison] = self.getData<Stricter>();
  Value operand = machine.get(self, 0);
  Flow flow = base(machine, self);
  if (flow == Flow::Next && operand.isKnown() &&
      isPoison(machine.slots[self.result],
               operand.getInteger(self.format->width)))
    return machine.set(self, Value::poison(self.op));
  return flow;
}

void makeStricter(Compiler &compiler, Instruction &self, bool applies,
                  decltype(Stricter::isPoison) isPoison) {
  if (applies)
    self.data =
        compiler.keep(Stricter{std::exchange(self.run, runStricter), isPoison});
  prepareScalar(compiler, self);
}

void prepareToInteger(Compiler &compiler, Instruction &self) {
  makeStricter(compiler, self, /*applies=*/true,
               [](const Value &result, auto &) { return !result.isKnown(); });
}

void prepareUnsignedToFloat(Compiler &compiler, Instruction &self) {
  makeStricter(
      compiler, self, cast<LLVM::UIToFPOp>(self.op).getNonNeg(),
      [](auto &, const APInt &operand) { return operand.isNegative(); });
}

template <typename Op>
void prepareCount(Compiler &compiler, Instruction &self) {
  makeStricter(compiler, self, cast<Op>(self.op).getIsZeroPoison(),
               [](auto &, const APInt &operand) { return operand.isZero(); });
}

/// Computes on known integers. No result stands for poison.
template <std::optional<APInt> (*function)(ArrayRef<APInt>,
                                           const Instruction &)>
Flow runInteger(Machine &machine, const Instruction &self) {
  SmallVector<APInt, 3> operands;
  Value unknown = Value::known(0);
  for (Slot slot : self.operands) {
    unknown = taint(unknown, machine.slots[slot]);
    if (unknown.isKnown())
      operands.push_back(machine.slots[slot].getInteger(self.format->width));
  }
  if (!unknown.isKnown())
    return machine.set(self, unknown);
  std::optional<APInt> result = function(operands, self);
  return machine.set(self,
                     result ? Value::of(*result) : Value::poison(self.op));
}

using Integers = ArrayRef<APInt>;
using Integer = std::optional<APInt>;

Integer absolute(Integers x, const Instruction &self) {
  if (x[0].isMinSignedValue() && cast<LLVM::AbsOp>(self.op).getIsIntMinPoison())
    return std::nullopt;
  return x[0].abs();
}

template <APInt (APInt::*function)() const>
Integer unary(Integers x, const Instruction &) {
  return (x[0].*function)();
}

template <APInt (APInt::*function)(const APInt &) const, bool shifts = false>
Integer saturating(Integers x, const Instruction &) {
  if (shifts && x[1].uge(x[1].getBitWidth()))
    return std::nullopt;
  return (x[0].*function)(x[1]);
}

template <bool isLeft>
Integer funnelShift(Integers x, const Instruction &) {
  unsigned width = x[0].getBitWidth(), amount = x[2].urem(width);
  return x[0].concat(x[1]).extractBits(width, isLeft ? width - amount : amount);
}

template <bool isSigned>
Integer order(Integers x, const Instruction &self) {
  bool isLess = isSigned ? x[0].slt(x[1]) : x[0].ult(x[1]);
  return APInt(self.resultFormat->width, isLess ? -1 : x[0] != x[1],
               /*isSigned=*/true);
}

/// Returns a struct of the wrapped result and whether it overflowed, or of
/// vectors of these.
template <APInt (APInt::*function)(const APInt &, bool &) const>
Flow runWithOverflow(Machine &machine, const Instruction &self) {
  Lanes lhs(machine, self, 0), rhs(machine, self, 1);
  Aggregate results = {Indices(lhs.getShape()), {}}, flags = results;
  for (size_t lane = 0; lane < lhs.size(); ++lane) {
    Value result = taint(lhs[lane], rhs[lane]), flag = result;
    if (bool overflows; result.isKnown()) {
      unsigned width = self.format->width;
      result = Value::of((lhs[lane].getInteger(width).*
                          function)(rhs[lane].getInteger(width), overflows));
      flag = Value::known(overflows);
    }
    results.elements.push_back(result);
    flags.elements.push_back(flag);
  }
  auto wrap = [&](const Aggregate &lanes) {
    return lanes.shape.empty() ? lanes.elements[0] : Value::of(lanes);
  };
  machine.set(self, Value::of(Aggregate{{2}, {wrap(results), wrap(flags)}}));
  return continueIf(machine.burn(self, lhs.size()));
}

/// It may be fused or not.
Flow runMultiplyAdd(Machine &machine, const Instruction &self) {
  const Format &format = *self.format;
  Value product =
      multiplyForSum(machine.get(self, 0), machine.get(self, 1), format);
  return machine.set(
      self, applyFastMath(machine, self, Sensitivity::Function,
                          addFloats(product, machine.get(self, 2), format)));
}

/// Returns a struct of the sine and the cosine.
Flow runLLVMSineAndCosine(Machine &machine, const Instruction &self) {
  Aggregate results = {{2}, {}};
  Lanes source(machine, self, 0);
  Value whole = machine.get(self, 0);
  Instruction scalar = self;
  scalar.resultFormat = self.format;
  for (StringRef name : {"math.sin", "math.cos"}) {
    Aggregate lanes = {Indices(source.getShape()), {}};
    for (size_t lane = 0; lane < source.size(); ++lane) {
      Value &operand = machine.slots[self.operands[0]];
      operand = Value(source[lane]);
      getHandler(name)(machine, scalar);
      lanes.elements.push_back(machine.slots[self.result]);
      operand = whole;
    }
    results.elements.push_back(lanes.shape.empty() ? lanes.elements[0]
                                                   : Value::of(lanes));
  }
  machine.set(self, Value::of(results));
  return continueIf(machine.burn(self, source.size()));
}

Flow runIsClass(Machine &machine, const Instruction &self) {
  const Value &operand = machine.get(self, 0);
  if (!operand.isKnown())
    return machine.set(self, taint(operand));
  auto classes = llvm::FPClassTest(cast<LLVM::IsFPClass>(self.op).getBit());
  APFloat number = toAPFloat(operand, *self.format);
  // No op promises a quiet NaN, or a signalling one.
  if (number.isNaN() &&
      bool(classes & llvm::fcSNan) != bool(classes & llvm::fcQNan))
    return machine.set(self, Value::unspecified());
  return machine.set(self, Value::known(bool(number.classify() & classes)));
}

/// The op does not set the rounding mode: it says which one is in force.
void prepareConstrained(Compiler &compiler, Instruction &self) {
  if (cast<LLVM::ConstrainedFPTruncIntr>(self.op).getRoundingmode() !=
      LLVM::RoundingMode::NearestTiesToEven)
    return compiler.refuse(self, "a rounding mode that nothing has set");
  prepareScalar(compiler, self);
}

Value freeze(Machine &machine, const Value &value, const Format &format) {
  if (value.isPoison())
    return machine.chooseBits(format, Value::frozen());
  if (format.isScalar() || !value.isKnown())
    return value;
  Aggregate frozen = value.getAggregate();
  for (auto [position, member] : llvm::enumerate(frozen.elements))
    member = freeze(machine, member, format.getMember(position));
  return Value::of(std::move(frozen));
}

Flow runFreeze(Machine &machine, const Instruction &self) {
  const Format &format = machine.getFormat(self.result);
  machine.set(self, freeze(machine, machine.get(self, 0), format));
  return continueIf(machine.burn(self, format.size / 16));
}

OpEntry like(StringRef name, StringRef model,
             decltype(OpEntry::prepare) prepare = prepareScalar) {
  return {name, getHandler(model), prepare};
}

template <Integer (*function)(Integers, const Instruction &)>
OpEntry integer(StringRef name) {
  return {name, runInteger<function>, prepareScalar};
}

} // namespace

ArrayRef<OpEntry> getLLVMArithOps() {
  static const OpEntry entries[] = {
      like("llvm.add", "arith.addi"),
      like("llvm.sub", "arith.subi"),
      like("llvm.mul", "arith.muli"),
      like("llvm.sdiv", "arith.divsi"),
      like("llvm.udiv", "arith.divui"),
      like("llvm.srem", "arith.remsi"),
      like("llvm.urem", "arith.remui"),
      like("llvm.and", "arith.andi"),
      like("llvm.or", "arith.ori"),
      like("llvm.xor", "arith.xori"),
      like("llvm.shl", "arith.shli"),
      like("llvm.ashr", "arith.shrsi"),
      like("llvm.lshr", "arith.shrui"),
      like("llvm.icmp", "arith.cmpi", prepareIntegerCompare),
      like("llvm.select", "arith.select"),
      {"llvm.freeze", runFreeze},

      like("llvm.fadd", "arith.addf"),
      like("llvm.fsub", "arith.subf"),
      like("llvm.fmul", "arith.mulf"),
      like("llvm.fdiv", "arith.divf"),
      like("llvm.frem", "arith.remf"),
      like("llvm.fneg", "arith.negf"),
      like("llvm.fcmp", "arith.cmpf", prepareFloatCompare),

      like("llvm.sext", "arith.extsi"),
      like("llvm.zext", "arith.extui"),
      like("llvm.trunc", "arith.trunci"),
      like("llvm.ptrtoint", "index.castu"),
      like("llvm.inttoptr", "index.castu"),
      like("llvm.fpext", "arith.extf"),
      like("llvm.fptrunc", "arith.truncf"),
      like("llvm.sitofp", "arith.sitofp"),
      like("llvm.uitofp", "arith.uitofp", prepareUnsignedToFloat),
      like("llvm.fptosi", "arith.fptosi", prepareToInteger),
      like("llvm.fptoui", "arith.fptoui", prepareToInteger),
      {"llvm.bitcast", getHandler("vector.bitcast")},
      {"llvm.addrspacecast", runIdentity},

      like("llvm.intr.smax", "arith.maxsi"),
      like("llvm.intr.smin", "arith.minsi"),
      like("llvm.intr.umax", "arith.maxui"),
      like("llvm.intr.umin", "arith.minui"),
      like("llvm.intr.ctpop", "math.ctpop"),
      like("llvm.intr.ctlz", "math.ctlz",
           prepareCount<LLVM::CountLeadingZerosOp>),
      like("llvm.intr.cttz", "math.cttz",
           prepareCount<LLVM::CountTrailingZerosOp>),
      integer<absolute>("llvm.intr.abs"),
      integer<unary<&APInt::reverseBits>>("llvm.intr.bitreverse"),
      integer<unary<&APInt::byteSwap>>("llvm.intr.bswap"),
      integer<funnelShift<true>>("llvm.intr.fshl"),
      integer<funnelShift<false>>("llvm.intr.fshr"),
      integer<order<true>>("llvm.intr.scmp"),
      integer<order<false>>("llvm.intr.ucmp"),
      integer<saturating<&APInt::sadd_sat>>("llvm.intr.sadd.sat"),
      integer<saturating<&APInt::uadd_sat>>("llvm.intr.uadd.sat"),
      integer<saturating<&APInt::ssub_sat>>("llvm.intr.ssub.sat"),
      integer<saturating<&APInt::usub_sat>>("llvm.intr.usub.sat"),
      integer<saturating<&APInt::sshl_sat, true>>("llvm.intr.sshl.sat"),
      integer<saturating<&APInt::ushl_sat, true>>("llvm.intr.ushl.sat"),
      {"llvm.intr.sadd.with.overflow", runWithOverflow<&APInt::sadd_ov>},
      {"llvm.intr.uadd.with.overflow", runWithOverflow<&APInt::uadd_ov>},
      {"llvm.intr.ssub.with.overflow", runWithOverflow<&APInt::ssub_ov>},
      {"llvm.intr.usub.with.overflow", runWithOverflow<&APInt::usub_ov>},
      {"llvm.intr.smul.with.overflow", runWithOverflow<&APInt::smul_ov>},
      {"llvm.intr.umul.with.overflow", runWithOverflow<&APInt::umul_ov>},

      like("llvm.intr.maximum", "arith.maximumf"),
      like("llvm.intr.minimum", "arith.minimumf"),
      like("llvm.intr.maxnum", "arith.maxnumf"),
      like("llvm.intr.minnum", "arith.minnumf"),
      like("llvm.intr.fabs", "math.absf"),
      like("llvm.intr.copysign", "math.copysign"),
      like("llvm.intr.ceil", "math.ceil"),
      like("llvm.intr.floor", "math.floor"),
      like("llvm.intr.trunc", "math.trunc"),
      like("llvm.intr.round", "math.round"),
      like("llvm.intr.roundeven", "math.roundeven"),
      like("llvm.intr.rint", "math.roundeven"),
      like("llvm.intr.nearbyint", "math.roundeven"),
      like("llvm.intr.sqrt", "math.sqrt"),
      like("llvm.intr.fma", "math.fma"),
      like("llvm.intr.exp", "math.exp"),
      like("llvm.intr.exp2", "math.exp2"),
      like("llvm.intr.log", "math.log"),
      like("llvm.intr.log2", "math.log2"),
      like("llvm.intr.log10", "math.log10"),
      like("llvm.intr.pow", "math.powf"),
      like("llvm.intr.powi", "math.fpowi"),
      like("llvm.intr.sin", "math.sin"),
      like("llvm.intr.cos", "math.cos"),
      like("llvm.intr.tan", "math.tan"),
      like("llvm.intr.asin", "math.asin"),
      like("llvm.intr.acos", "math.acos"),
      like("llvm.intr.atan", "math.atan"),
      like("llvm.intr.atan2", "math.atan2"),
      like("llvm.intr.sinh", "math.sinh"),
      like("llvm.intr.cosh", "math.cosh"),
      like("llvm.intr.tanh", "math.tanh"),
      {"llvm.intr.sincos", runLLVMSineAndCosine, prepareScalar},
      {"llvm.intr.fmuladd", runMultiplyAdd, prepareScalar},
      {"llvm.intr.is.fpclass", runIsClass, prepareScalar},
      like("llvm.intr.experimental.constrained.fptrunc", "arith.truncf",
           prepareConstrained),
  };
  return entries;
}

} // namespace regionfuzz::interp
