//===- Arith.cpp - The integer ops of arith and index, and ub -------------===//
//
// An index is a 64-bit integer, so the two dialects share their handlers.
//
//===----------------------------------------------------------------------===//

#include "lib/Interpreter/Loops.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;
using arith::AtomicRMWKind;

namespace regionfuzz::interp {
namespace {

using Wide = __int128;
using UnsignedWide = unsigned __int128;

/// Promises of an op. Breaking one gives poison.
enum Flag : uint64_t { NoSignedWrap = 1, NoUnsignedWrap = 2, Exact = 4 };

template <typename Op>
void prepareOverflow(Compiler &, Instruction &self) {
  using enum arith::IntegerOverflowFlags;
  arith::IntegerOverflowFlags flags = cast<Op>(self.op).getOverflowFlags();
  self.immediate = bitEnumContainsAny(flags, nsw) * NoSignedWrap |
                   bitEnumContainsAny(flags, nuw) * NoUnsignedWrap;
}

template <typename Op>
void prepareExact(Compiler &, Instruction &self) {
  self.immediate = cast<Op>(self.op).getIsExact() * Exact;
}

/// Wraps a result, given its exact value for signed and for unsigned operands.
Scalar wrap(const Instruction &self, Wide asSigned, UnsignedWide asUnsigned) {
  uint64_t bits = truncate(asUnsigned, self.resultWidth);
  if (((self.immediate & NoSignedWrap) &&
       asSigned != toSigned(bits, self.resultWidth)) ||
      ((self.immediate & NoUnsignedWrap) && asUnsigned != bits))
    return Scalar::poison(self.op);
  return Scalar::known(bits);
}

template <Scalar (*compute)(const Instruction &, uint64_t, uint64_t)>
Flow runBinary(Machine &machine, const Instruction &self) {
  Scalar lhs = machine.get(self, 0), rhs = machine.get(self, 1);
  if (!lhs.isKnown() || !rhs.isKnown())
    return machine.set(self, taint(lhs, rhs));
  return machine.set(self, compute(self, lhs.bits, rhs.bits));
}

template <typename Function>
Scalar wrapping(const Instruction &self, uint64_t a, uint64_t b) {
  return wrap(
      self,
      Function()(Wide(toSigned(a, self.width)), Wide(toSigned(b, self.width))),
      Function()(UnsignedWide(a), UnsignedWide(b)));
}

template <typename Function>
Scalar bitwise(const Instruction &, uint64_t a, uint64_t b) {
  return Scalar::known(Function()(a, b));
}

template <AtomicRMWKind kind>
Flow runChoice(Machine &machine, const Instruction &self) {
  return machine.set(self, combine(kind, machine.get(self, 0),
                                   machine.get(self, 1), self.width));
}

Scalar shiftLeft(const Instruction &self, uint64_t a, uint64_t b) {
  if (b >= self.width)
    return Scalar::poison(self.op);
  return wrap(self, Wide(toSigned(a, self.width)) << b, UnsignedWide(a) << b);
}

template <bool isSigned>
Scalar shiftRight(const Instruction &self, uint64_t a, uint64_t b) {
  if (b >= self.width || ((self.immediate & Exact) && a >> b << b != a))
    return Scalar::poison(self.op);
  return Scalar::known(
      isSigned ? truncate(toSigned(a, self.width) >> b, self.width) : a >> b);
}

enum class Division { ToZero, Up, Down, Remainder };

template <Division kind, typename Integer>
Scalar divide(const Instruction &self, Integer a, Integer b) {
  Integer quotient = a / b, remainder = a % b;
  bool isPositive = (remainder > 0) == (b > 0);
  if (remainder != 0 && (self.immediate & Exact))
    return Scalar::poison(self.op);
  if (remainder != 0 && kind == Division::Up)
    quotient += isPositive;
  if (remainder != 0 && kind == Division::Down)
    quotient -= !isPositive;
  return Scalar::known(
      truncate(kind == Division::Remainder ? remainder : quotient, self.width));
}

template <Division kind, bool isSigned>
Flow runDivision(Machine &machine, const Instruction &self) {
  Scalar lhs = machine.get(self, 0), rhs = machine.get(self, 1);
  if (!machine.require(self, rhs))
    return Flow::Stop;
  if (rhs.bits == 0)
    return machine.undefined(self, "division by zero");
  int64_t a = toSigned(lhs.bits, self.width),
          b = toSigned(rhs.bits, self.width);
  if (isSigned && b == -1) {
    if (!machine.require(self, lhs))
      return Flow::Stop;
    // For a remainder the documentation allows this, and the lowering traps.
    if (a == llvm::minIntN(self.width))
      return kind == Division::Remainder
                 ? machine.giveUp(self,
                                  "remainder of a division that overflows")
                 : machine.undefined(self, "division overflows");
  }
  if (!lhs.isKnown())
    return machine.set(self, lhs);
  return machine.set(self, isSigned ? divide<kind>(self, a, b)
                                    : divide<kind>(self, lhs.bits, rhs.bits));
}

/// Sets two results: the low and the high half of an exact one.
template <typename Function, bool isSigned>
Flow runExtended(Machine &machine, const Instruction &self) {
  Scalar lhs = machine.get(self, 0), rhs = machine.get(self, 1);
  Scalar *results = machine.slots + self.result;
  results[0] = results[1] = taint(lhs, rhs);
  if (!results[0].isKnown())
    return Flow::Next;
  auto extend = [&](uint64_t bits) -> UnsignedWide {
    return isSigned ? Wide(toSigned(bits, self.width)) : Wide(bits);
  };
  UnsignedWide exact = Function()(extend(lhs.bits), extend(rhs.bits));
  results[0].bits = truncate(exact, self.width);
  results[1].bits = truncate(exact >> self.width, self.width);
  return Flow::Next;
}

/// A predicate is the set of relations for which it holds.
enum Relation : uint64_t { Less = 1, Equal = 2, Greater = 4, Signed = 8 };

template <typename Predicate>
uint64_t getRelations(Predicate predicate) {
  std::string name = stringifyEnum(predicate).str();
  StringRef relation = StringRef(name).take_back(2);
  return (name[0] == 's') * Signed |
         (relation[0] == 'l' || relation == "ne") * Less |
         (relation[0] == 'g' || relation == "ne") * Greater |
         llvm::is_contained({"eq", "le", "ge"}, relation) * Equal;
}

Scalar compare(const Instruction &self, uint64_t a, uint64_t b) {
  bool isLess = (self.immediate & Signed)
                    ? toSigned(a, self.width) < toSigned(b, self.width)
                    : a < b;
  Relation relation = a == b ? Equal : isLess ? Less : Greater;
  return Scalar::known((self.immediate & relation) != 0);
}

template <bool isSigned>
Flow runCast(Machine &machine, const Instruction &self) {
  Scalar source = machine.get(self, 0);
  if (!source.isKnown())
    return machine.set(self, source);
  int64_t value = toSigned(source.bits, self.width);
  return machine.set(self, wrap(self, value, isSigned ? value : source.bits));
}

void refuseMemRefs(Compiler &compiler, Instruction &self) {
  if (isa<BaseMemRefType>(self.op->getResult(0).getType()))
    compiler.refuse(self, "unsupported type");
}

Flow runSelect(Machine &machine, const Instruction &self) {
  Scalar condition = machine.get(self, 0);
  if (!condition.isKnown())
    return machine.set(self, condition);
  machine.forward(self.operands[condition.bits ? 1 : 2], self.result);
  return Flow::Next;
}

Flow runConstant(Machine &machine, const Instruction &self) {
  return machine.set(self, Scalar::known(self.immediate));
}

Flow runShapedConstant(Machine &machine, const Instruction &self) {
  auto op = cast<arith::ConstantOp>(self.op);
  auto type = cast<ShapedType>(op.getType());
  SmallVector<Scalar, 16> elements;
  if (!getElements(op.getValue(), elements))
    return machine.giveUp(self, "unsupported constant");
  std::optional<Scalar> handle = machine.allocate(
      self, type, type.getShape(), elements,
      isa<MemRefType>(type) ? Storage::Constant : Storage::Tensor);
  return handle ? machine.set(self, *handle) : Flow::Stop;
}

void prepareConstant(Compiler &, Instruction &self) {
  TypedAttr value = cast<arith::ConstantOp>(self.op).getValue();
  if (isa<IntegerAttr, FloatAttr>(value))
    self.immediate = getBits(value);
  else
    self.run = runShapedConstant;
}

template <typename Op>
void prepareIndexConstant(Compiler &, Instruction &self) {
  self.immediate = getBits(cast<Op>(self.op).getValueAttr());
}

Flow runPoison(Machine &machine, const Instruction &self) {
  return machine.set(self, Scalar::poison(self.op));
}

/// Elements can be inserted into poison, so it gets a shape if its type has
/// one.
Flow runShapedPoison(Machine &machine, const Instruction &self) {
  auto type = cast<ShapedType>(self.op->getResult(0).getType());
  std::optional<Scalar> handle =
      machine.allocate(self, Layout(), type.getShape(), Storage::Tensor);
  return handle ? machine.set(self, *handle) : Flow::Stop;
}

void preparePoison(Compiler &compiler, Instruction &self) {
  auto op = cast<ub::PoisonOp>(self.op);
  if (!isa<ub::PoisonAttr>(op.getValue()))
    return compiler.refuse(self, "unsupported constant");
  if (isa<RankedTensorType, VectorType>(op.getType()) &&
      cast<ShapedType>(op.getType()).hasStaticShape())
    self.run = runShapedPoison;
}

} // namespace

ArrayRef<OpEntry> getArithOps() {
  using enum Division;
  using namespace arith;
  constexpr Handler add = runBinary<wrapping<std::plus<>>>;
  constexpr Handler subtract = runBinary<wrapping<std::minus<>>>;
  constexpr Handler multiply = runBinary<wrapping<std::multiplies<>>>;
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
      {"arith.andi", runBinary<bitwise<std::bit_and<>>>},
      {"arith.ori", runBinary<bitwise<std::bit_or<>>>},
      {"arith.xori", runBinary<bitwise<std::bit_xor<>>>},
      {"arith.shli", runBinary<shiftLeft>, prepareOverflow<ShLIOp>},
      {"arith.shrsi", runBinary<shiftRight<true>>, prepareExact<ShRSIOp>},
      {"arith.shrui", runBinary<shiftRight<false>>, prepareExact<ShRUIOp>},
      {"arith.maxsi", runChoice<AtomicRMWKind::maxs>},
      {"arith.maxui", runChoice<AtomicRMWKind::maxu>},
      {"arith.minsi", runChoice<AtomicRMWKind::mins>},
      {"arith.minui", runChoice<AtomicRMWKind::minu>},
      {"arith.cmpi", runBinary<compare>,
       [](Compiler &, Instruction &self) {
         self.immediate = getRelations(cast<CmpIOp>(self.op).getPredicate());
       }},
      {"arith.select", runSelect},
      {"arith.extsi", runCast<true>},
      {"arith.extui", runCast<false>},
      {"arith.trunci", runCast<false>, prepareOverflow<TruncIOp>},
      {"arith.index_cast", runCast<true>, refuseMemRefs},
      {"arith.index_castui", runCast<false>, refuseMemRefs},

      {"index.constant", runConstant, prepareIndexConstant<index::ConstantOp>},
      {"index.bool.constant", runConstant,
       prepareIndexConstant<index::BoolConstantOp>},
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
      {"index.and", runBinary<bitwise<std::bit_and<>>>},
      {"index.or", runBinary<bitwise<std::bit_or<>>>},
      {"index.xor", runBinary<bitwise<std::bit_xor<>>>},
      {"index.shl", runBinary<shiftLeft>},
      {"index.shrs", runBinary<shiftRight<true>>},
      {"index.shru", runBinary<shiftRight<false>>},
      {"index.maxs", runChoice<AtomicRMWKind::maxs>},
      {"index.maxu", runChoice<AtomicRMWKind::maxu>},
      {"index.mins", runChoice<AtomicRMWKind::mins>},
      {"index.minu", runChoice<AtomicRMWKind::minu>},
      {"index.cmp", runBinary<compare>,
       [](Compiler &, Instruction &self) {
         self.immediate = getRelations(cast<index::CmpOp>(self.op).getPred());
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
