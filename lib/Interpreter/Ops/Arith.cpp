//===- Arith.cpp - The integer ops of arith and index, and ub -------------===//
//
// An index is a 64-bit integer, so the two dialects share their handlers.
//
//===----------------------------------------------------------------------===//

#include "lib/Interpreter/Ops/Arith.h"
#include "lib/Compatibility/Compatibility.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;
using arith::AtomicRMWKind;

namespace regionfuzz::interp {
namespace {

template <typename Op>
void prepareOverflow(Compiler &, Instruction &self) {
  using enum arith::IntegerOverflowFlags;
  arith::IntegerOverflowFlags flags = cast<Op>(self.op).getOverflowFlags();
  self.immediate = bitEnumContainsAny(flags, nsw) * NoSignedWrap |
                   bitEnumContainsAny(flags, nuw) * NoUnsignedWrap;
}

template <typename Op>
void prepareExact(Compiler &, Instruction &self) {
  self.immediate = hasInherentFlag(self.op, "isExact") * Exact;
}

Value poisonIf(bool breaksPromise, const Instruction &self,
               const APInt &result) {
  return breaksPromise ? Value::poison(self.op) : Value::of(result);
}

template <Value (*compute)(const Instruction &, const APInt &, const APInt &)>
Flow runBinary(Machine &machine, const Instruction &self) {
  const Value &lhs = machine.get(self, 0), &rhs = machine.get(self, 1);
  if (!lhs.isKnown() || !rhs.isKnown())
    return machine.set(self, taint(lhs, rhs));
  unsigned width = self.format->width;
  return machine.set(
      self, compute(self, lhs.getInteger(width), rhs.getInteger(width)));
}

using Checked = APInt (APInt::*)(const APInt &, bool &) const;

/// Returns whether an op wraps in a way that its flags rule out.
bool wraps(const Instruction &self, const APInt &a, const APInt &b,
           Checked asSigned, Checked asUnsigned) {
  bool signedWrap = false, unsignedWrap = false;
  if (self.immediate & NoSignedWrap)
    (void)(a.*asSigned)(b, signedWrap);
  if (self.immediate & NoUnsignedWrap)
    (void)(a.*asUnsigned)(b, unsignedWrap);
  return signedWrap || unsignedWrap;
}

Value sum(const Instruction &self, const APInt &a, const APInt &b) {
  return poisonIf(wraps(self, a, b, &APInt::sadd_ov, &APInt::uadd_ov), self,
                  a + b);
}

Value difference(const Instruction &self, const APInt &a, const APInt &b) {
  return poisonIf(wraps(self, a, b, &APInt::ssub_ov, &APInt::usub_ov), self,
                  a - b);
}

Value product(const Instruction &self, const APInt &a, const APInt &b) {
  return poisonIf(wraps(self, a, b, &APInt::smul_ov, &APInt::umul_ov), self,
                  a * b);
}

/// Most ops of a run are of this kind, so they get by without an APInt.
template <typename Function, Handler runInGeneral>
Flow runOnWords(Machine &machine, const Instruction &self) {
  const Value &lhs = machine.get(self, 0), &rhs = machine.get(self, 1);
  unsigned width = self.format->width;
  if (!lhs.isKnown() || !rhs.isKnown() || width > 64 || self.immediate != 0)
    return runInGeneral(machine, self);
  return machine.set(
      self,
      Value::known(truncate(Function()(lhs.getBits(), rhs.getBits()), width)));
}

template <AtomicRMWKind kind>
Flow runBitwise(Machine &machine, const Instruction &self) {
  const Value &lhs = machine.get(self, 0), &rhs = machine.get(self, 1);
  if (!(self.immediate & Disjoint))
    return machine.set(self, combine(kind, lhs, rhs, *self.format));
  Value shared = combine(AtomicRMWKind::andi, lhs, rhs, *self.format);
  if (!shared.isKnown())
    return machine.set(self, taint(shared));
  return machine.set(self, shared.getInteger(self.format->width).isZero()
                               ? combine(kind, lhs, rhs, *self.format)
                               : Value::poison(self.op));
}

template <AtomicRMWKind kind>
Flow runChoice(Machine &machine, const Instruction &self) {
  const Value &lhs = machine.get(self, 0);
  Value chosen = combine(kind, lhs, machine.get(self, 1), *self.format);
  machine.noteComparison(
      self, kind == AtomicRMWKind::maxs || kind == AtomicRMWKind::mins,
      chosen.isIdentical(lhs));
  return machine.set(self, std::move(chosen));
}

Value shiftLeft(const Instruction &self, const APInt &a, const APInt &b) {
  return poisonIf(b.uge(a.getBitWidth()) ||
                      wraps(self, a, b, &APInt::sshl_ov, &APInt::ushl_ov),
                  self, a.shl(b));
}

template <bool isSigned>
Value shiftRight(const Instruction &self, const APInt &a, const APInt &b) {
  return poisonIf(b.uge(a.getBitWidth()) ||
                      ((self.immediate & Exact) && b.ugt(a.countr_zero())),
                  self, isSigned ? a.ashr(b) : a.lshr(b));
}

/// Moves the bits of a partial value, unless a flag depends on them.
template <Value (*shift)(const Instruction &, const APInt &, const APInt &)>
Flow runShift(Machine &machine, const Instruction &self) {
  const Value &lhs = machine.get(self, 0), &rhs = machine.get(self, 1);
  if (!lhs.isPartial() || !rhs.isKnown() || self.immediate != 0)
    return runBinary<shift>(machine, self);
  unsigned width = self.format->width;
  llvm::KnownBits number = lhs.getKnownBits(width);
  Value least = shift(self, number.getMinValue(), rhs.getInteger(width)),
        most = shift(self, number.getMaxValue(), rhs.getInteger(width));
  if (least.isPoison())
    return machine.set(self, least);
  number.One = least.getInteger(width);
  number.Zero = ~most.getInteger(width);
  return machine.set(self, Value::of(number));
}

enum class Division { ToZero, Up, Down, Remainder };

template <Division kind, bool isSigned>
Value divide(const Instruction &self, const APInt &a, const APInt &b) {
  APInt quotient = isSigned ? a.sdiv(b) : a.udiv(b);
  APInt remainder = a - quotient * b;
  if (kind == Division::Remainder)
    return Value::of(remainder);
  if (remainder.isZero())
    return Value::of(quotient);
  bool isPositive = !isSigned || a.isNegative() == b.isNegative();
  if (kind == Division::Up && isPositive)
    ++quotient;
  if (kind == Division::Down && !isPositive)
    --quotient;
  return poisonIf(self.immediate & Exact, self, quotient);
}

template <Division kind, bool isSigned>
Flow runDivision(Machine &machine, const Instruction &self) {
  const Value &lhs = machine.get(self, 0), &rhs = machine.get(self, 1);
  if (!machine.require(self, rhs))
    return Flow::Stop;
  APInt divisor = rhs.getInteger(self.format->width);
  if (divisor.isZero())
    return machine.undefined(self, "division by zero");
  if (isSigned && divisor.isAllOnes()) {
    if (!machine.require(self, lhs))
      return Flow::Stop;
    // For a remainder the documentation allows this, and the lowering traps.
    if (lhs.getInteger(self.format->width).isMinSignedValue())
      return kind == Division::Remainder
                 ? machine.giveUp(self,
                                  "remainder of a division that overflows")
                 : machine.undefined(self, "division overflows");
  }
  return runBinary<divide<kind, isSigned>>(machine, self);
}

/// Sets two results: the low and the high half of an exact one.
template <typename Function, bool isSigned>
Flow runExtended(Machine &machine, const Instruction &self) {
  const Value &lhs = machine.get(self, 0), &rhs = machine.get(self, 1);
  Value *results = machine.slots + self.result;
  results[0] = results[1] = taint(lhs, rhs);
  if (!results[0].isKnown())
    return Flow::Next;
  unsigned width = self.format->width;
  auto extend = [&](const Value &value) {
    APInt number = value.getInteger(width);
    return isSigned ? number.sext(2 * width) : number.zext(2 * width);
  };
  APInt exact = Function()(extend(lhs), extend(rhs));
  results[0] = Value::of(exact.trunc(width));
  results[1] = Value::of(exact.extractBits(
      machine.getFormat(self.result + 1).getElementOrSelf().width, width));
  return Flow::Next;
}

/// A predicate is the set of relations for which it holds.
enum Relation : uint64_t { Less = 1, Equal = 2, Greater = 4, Signed = 8 };

Value compare(const Instruction &self, const APInt &a, const APInt &b) {
  bool isLess = (self.immediate & Signed) ? a.slt(b) : a.ult(b);
  Relation relation = a == b ? Equal : isLess ? Less : Greater;
  return Value::known((self.immediate & relation) != 0);
}

Flow runIntegerCompare(Machine &machine, const Instruction &self) {
  runBinary<compare>(machine, self);
  // Equality has no sign, and small negative numbers are common.
  bool isEquality =
      bool(self.immediate & Less) == bool(self.immediate & Greater);
  machine.noteComparison(self, (self.immediate & Signed) || isEquality,
                         machine.slots[self.result].getBits());
  return Flow::Next;
}

template <bool isSigned>
Flow runCast(Machine &machine, const Instruction &self) {
  const Value &source = machine.get(self, 0);
  unsigned width = self.resultFormat->width;
  if (source.isPartial() && self.immediate == 0) {
    llvm::KnownBits number = source.getKnownBits(self.format->width);
    return machine.set(self, Value::of(isSigned ? number.sextOrTrunc(width)
                                                : number.zextOrTrunc(width)));
  }
  if (!source.isKnown())
    return machine.set(self, taint(source));
  APInt number = source.getInteger(self.format->width);
  bool breaksPromise =
      ((self.immediate & NoSignedWrap) && !number.isSignedIntN(width)) ||
      ((self.immediate & NoUnsignedWrap) && !number.isIntN(width)) ||
      ((self.immediate & NonNegative) && number.isNegative());
  return machine.set(self, poisonIf(breaksPromise, self,
                                    isSigned ? number.sextOrTrunc(width)
                                             : number.zextOrTrunc(width)));
}

void refuseMemRefs(Compiler &compiler, Instruction &self) {
  if (isa<BaseMemRefType>(self.op->getResult(0).getType()))
    compiler.refuse(self, "unsupported type");
}

Flow runSelect(Machine &machine, const Instruction &self) {
  const Value &condition = machine.get(self, 0);
  if (condition.isKnown()) {
    machine.forward(self.operands[condition.getBits() ? 1 : 2], self.result);
    return Flow::Next;
  }
  bool isForOneElement = machine.getFormat(self.operands[0]).isShaped();
  return machine.set(self, machine.fill(self,
                                        isForOneElement
                                            ? *self.resultFormat
                                            : machine.getFormat(self.result),
                                        taint(condition)));
}

Flow runConstant(Machine &machine, const Instruction &self) {
  return machine.set(self, Value::known(self.immediate));
}

Flow runLargeConstant(Machine &machine, const Instruction &self) {
  const Format &format = machine.getFormat(self.result);
  std::optional<Value> value = machine.getConstant(
      self, cast<arith::ConstantOp>(self.op).getValue(), format);
  if (!value || format.kind != Format::MemRef)
    return machine.set(self, value);
  Layout layout = Layout::of(format);
  return machine.set(self, machine.makeMemRef(self, layout,
                                              layout.instantiate(format.shape),
                                              value->getAggregate().elements,
                                              Storage::Constant));
}

void prepareConstant(Compiler &, Instruction &self) {
  TypedAttr value = cast<arith::ConstantOp>(self.op).getValue();
  if (!isa<IntegerAttr, FloatAttr>(value) || self.resultFormat->width > 64)
    self.run = runLargeConstant;
  else if (auto real = dyn_cast<FloatAttr>(value))
    self.immediate = real.getValue().bitcastToAPInt().getZExtValue();
  else
    self.immediate = cast<IntegerAttr>(value).getValue().getZExtValue();
}

Flow runPoison(Machine &machine, const Instruction &self) {
  return machine.set(self, machine.fill(self, machine.getFormat(self.result),
                                        Value::poison(self.op)));
}

void preparePoison(Compiler &compiler, Instruction &self) {
  if (!isa<ub::PoisonAttr>(cast<ub::PoisonOp>(self.op).getValue()))
    compiler.refuse(self, "unsupported constant");
}

} // namespace

uint64_t encodeIntegerPredicate(StringRef name) {
  StringRef relation = name.take_back(2);
  return (name[0] == 's') * Signed |
         (relation[0] == 'l' || relation == "ne") * Less |
         (relation[0] == 'g' || relation == "ne") * Greater |
         llvm::is_contained({"eq", "le", "ge"}, relation) * Equal;
}

ArrayRef<OpEntry> getArithOps() {
  using enum Division;
  using namespace arith;
  constexpr Handler add = runOnWords<std::plus<>, runBinary<sum>>;
  constexpr Handler subtract = runOnWords<std::minus<>, runBinary<difference>>;
  constexpr Handler multiply =
      runOnWords<std::multiplies<>, runBinary<product>>;
  static const OpEntry entries[] = {
      {"arith.constant", runConstant, prepareConstant},
      {"arith.addi", add, prepareOverflow<AddIOp>},
      {"arith.subi", subtract, prepareOverflow<SubIOp>},
      {"arith.muli", multiply, prepareOverflow<MulIOp>},
      {"arith.addui_extended", runExtended<std::plus<>, false>},
      {"arith.mulsi_extended", runExtended<std::multiplies<>, true>},
      {"arith.mului_extended", runExtended<std::multiplies<>, false>},
      {"arith.divsi", runDivision<ToZero, true>, prepareExact<DivSIOp>},
      {"arith.divui", runDivision<ToZero, false>, prepareExact<DivUIOp>},
      {"arith.ceildivsi", runDivision<Up, true>},
      {"arith.ceildivui", runDivision<Up, false>},
      {"arith.floordivsi", runDivision<Down, true>},
      {"arith.remsi", runDivision<Remainder, true>},
      {"arith.remui", runDivision<Remainder, false>},
      {"arith.andi",
       runOnWords<std::bit_and<>, runBitwise<AtomicRMWKind::andi>>},
      {"arith.ori", runOnWords<std::bit_or<>, runBitwise<AtomicRMWKind::ori>>},
      {"arith.xori", runOnWords<std::bit_xor<>, runBitwise<xorKind>>},
      {"arith.shli", runShift<shiftLeft>, prepareOverflow<ShLIOp>},
      {"arith.shrsi", runShift<shiftRight<true>>, prepareExact<ShRSIOp>},
      {"arith.shrui", runShift<shiftRight<false>>, prepareExact<ShRUIOp>},
      {"arith.maxsi", runChoice<AtomicRMWKind::maxs>},
      {"arith.maxui", runChoice<AtomicRMWKind::maxu>},
      {"arith.minsi", runChoice<AtomicRMWKind::mins>},
      {"arith.minui", runChoice<AtomicRMWKind::minu>},
      {"arith.cmpi", runIntegerCompare,
       [](Compiler &, Instruction &self) {
         self.immediate = encodeIntegerPredicate(
             stringifyEnum(cast<CmpIOp>(self.op).getPredicate()));
       }},
      {"arith.select", runSelect},
      {"arith.extsi", runCast<true>},
      {"arith.extui", runCast<false>},
      {"arith.trunci", runCast<false>, prepareOverflow<TruncIOp>},
      {"arith.index_cast", runCast<true>, refuseMemRefs},
      {"arith.index_castui", runCast<false>, refuseMemRefs},

      {"index.constant", runConstant,
       [](Compiler &, Instruction &self) {
         self.immediate =
             cast<index::ConstantOp>(self.op).getValue().getZExtValue();
       }},
      {"index.bool.constant", runConstant,
       [](Compiler &, Instruction &self) {
         self.immediate = cast<index::BoolConstantOp>(self.op).getValue();
       }},
      {"index.sizeof", runConstant,
       [](Compiler &, Instruction &self) { self.immediate = 64; }},
      {"index.add", add},
      {"index.sub", subtract},
      {"index.mul", multiply},
      {"index.divs", runDivision<ToZero, true>},
      {"index.divu", runDivision<ToZero, false>},
      {"index.ceildivs", runDivision<Up, true>},
      {"index.ceildivu", runDivision<Up, false>},
      {"index.floordivs", runDivision<Down, true>},
      {"index.rems", runDivision<Remainder, true>},
      {"index.remu", runDivision<Remainder, false>},
      {"index.and", runBitwise<AtomicRMWKind::andi>},
      {"index.or", runBitwise<AtomicRMWKind::ori>},
      {"index.xor", runBitwise<xorKind>},
      {"index.shl", runShift<shiftLeft>},
      {"index.shrs", runShift<shiftRight<true>>},
      {"index.shru", runShift<shiftRight<false>>},
      {"index.maxs", runChoice<AtomicRMWKind::maxs>},
      {"index.maxu", runChoice<AtomicRMWKind::maxu>},
      {"index.mins", runChoice<AtomicRMWKind::mins>},
      {"index.minu", runChoice<AtomicRMWKind::minu>},
      {"index.cmp", runIntegerCompare,
       [](Compiler &, Instruction &self) {
         self.immediate = encodeIntegerPredicate(
             stringifyEnum(cast<index::CmpOp>(self.op).getPred()));
       }},
      {"index.casts", runCast<true>},
      {"index.castu", runCast<false>},

      {"ub.poison", runPoison, preparePoison},
      {"ub.unreachable",
       [](Machine &machine, const Instruction &self) {
         return machine.undefined(self, "unreachable code");
       }},
  };
  return entries;
}

} // namespace regionfuzz::interp
