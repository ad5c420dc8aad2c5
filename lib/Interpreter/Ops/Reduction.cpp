//===- Reduction.cpp - Combining values in any order ----------------------===//

#include "lib/Compatibility/Compatibility.h"
#include "lib/Interpreter/Ops/LLVM.h"
#include "llvm/ADT/StringSwitch.h"
#include <bit>
#include <cmath>

using namespace mlir;
using arith::AtomicRMWKind;

namespace regionfuzz::interp {

/// Computes maximumf, minimumf, maxnumf or minnumf.
static Value chooseFloat(AtomicRMWKind kind, const Value &lhs, const Value &rhs,
                         const Format &format) {
  bool prefersNumber =
      kind == AtomicRMWKind::maxnumf || kind == AtomicRMWKind::minnumf;
  bool isMax =
      kind == AtomicRMWKind::maxnumf || kind == AtomicRMWKind::maximumf;
  if (lhs.isArbitrary() || rhs.isArbitrary())
    return taint(lhs, rhs);
  if (isNaN(lhs, format) || isNaN(rhs, format))
    return isNaN(lhs, format) == prefersNumber ? rhs : lhs;
  for (auto [relation, greater, lesser] :
       {std::tuple(Above, &lhs, &rhs), std::tuple(Below, &rhs, &lhs)})
    if (Value holds = compareFloats(relation, lhs, rhs, format);
        holds.isKnown() && holds.getBits())
      return isMax ? *greater : *lesser;
  if (lhs.isApproximate() || rhs.isApproximate())
    return applyExactly(
        [&](ArrayRef<double> x) {
          return (x[0] > x[1]) == isMax ? x[0] : x[1];
        },
        {lhs, rhs}, format);
  bool isNegative = std::signbit(toDouble(lhs, format));
  // Of zeros of both signs, these two may give either.
  if (prefersNumber && isNegative != std::signbit(toDouble(rhs, format)))
    return Value::unspecified();
  return isNegative == isMax ? rhs : lhs;
}

static APInt combineIntegers(AtomicRMWKind kind, const APInt &a,
                             const APInt &b) {
  switch (kind) {
  case AtomicRMWKind::addi:
    return a + b;
  case AtomicRMWKind::muli:
    return a * b;
  case AtomicRMWKind::andi:
    return a & b;
  case AtomicRMWKind::ori:
    return a | b;
  case xorKind:
    return a ^ b;
  case AtomicRMWKind::maxs:
    return a.sgt(b) ? a : b;
  case AtomicRMWKind::mins:
    return a.slt(b) ? a : b;
  case AtomicRMWKind::maxu:
    return a.ugt(b) ? a : b;
  default:
    return a.ult(b) ? a : b;
  }
}

Value combine(AtomicRMWKind kind, const Value &lhs, const Value &rhs,
              const Format &format) {
  if (kind == AtomicRMWKind::assign)
    return rhs;
  if (kind == AtomicRMWKind::addf)
    return addFloats(lhs, rhs, format);
  if (kind == AtomicRMWKind::mulf)
    return multiplyFloats(lhs, rhs, format);
  if (format.kind == Format::Float)
    return chooseFloat(kind, lhs, rhs, format);
  if (lhs.isKnown() && rhs.isKnown())
    return Value::of(combineIntegers(kind, lhs.getInteger(format.width),
                                     rhs.getInteger(format.width)));
  if (!haveKnownBits(lhs, rhs) ||
      !llvm::is_contained({AtomicRMWKind::andi, AtomicRMWKind::ori, xorKind},
                          kind))
    return taint(lhs, rhs);
  llvm::KnownBits a = lhs.getKnownBits(format.width),
                  b = rhs.getKnownBits(format.width);
  return Value::of(kind == AtomicRMWKind::andi ? a & b
                   : kind == xorKind           ? a ^ b
                                               : a | b);
}

bool ignoresOrder(AtomicRMWKind kind) {
  // maxnumf and minnumf say for themselves when zeros make the order matter.
  return kind != AtomicRMWKind::addf && kind != AtomicRMWKind::mulf &&
         kind != AtomicRMWKind::assign;
}

std::optional<AtomicRMWKind> getCombiningKind(Operation *op) {
  auto overflow = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
  if (overflow && (overflow.hasNoSignedWrap() || overflow.hasNoUnsignedWrap()))
    return std::nullopt;
  auto fastMath = dyn_cast<arith::ArithFastMathInterface>(op);
  if (fastMath && fastMath.getFastMathFlagsAttr() &&
      fastMath.getFastMathFlagsAttr().getValue() != arith::FastMathFlags::none)
    return std::nullopt;
  if (getLLVMFlags(op) != 0)
    return std::nullopt;
  using enum AtomicRMWKind;
  static constexpr std::pair<AtomicRMWKind, StringRef> names[] = {
      {addf, "arith.addf llvm.fadd"},
      {mulf, "arith.mulf llvm.fmul"},
      {maximumf, "arith.maximumf llvm.intr.maximum"},
      {minimumf, "arith.minimumf llvm.intr.minimum"},
      {maxnumf, "arith.maxnumf llvm.intr.maxnum"},
      {minnumf, "arith.minnumf llvm.intr.minnum"},
      {addi, "arith.addi index.add llvm.add"},
      {muli, "arith.muli index.mul llvm.mul"},
      {andi, "arith.andi index.and llvm.and"},
      {ori, "arith.ori index.or llvm.or"},
      {xorKind, "arith.xori index.xor llvm.xor"},
      {maxs, "arith.maxsi index.maxs llvm.intr.smax"},
      {mins, "arith.minsi index.mins llvm.intr.smin"},
      {maxu, "arith.maxui index.maxu llvm.intr.umax"},
      {minu, "arith.minui index.minu llvm.intr.umin"},
  };
  for (auto [kind, ops] : names)
    if (llvm::is_contained(llvm::split(ops, ' '), op->getName().getStringRef()))
      return kind;
  return std::nullopt;
}

static Value getIdentity(AtomicRMWKind kind, const Format &format) {
  switch (kind) {
  case AtomicRMWKind::muli:
    return Value::of(APInt(format.width, 1));
  case AtomicRMWKind::andi:
  case AtomicRMWKind::minu:
    return Value::of(APInt::getAllOnes(format.width));
  case AtomicRMWKind::maxs:
    return Value::of(APInt::getSignedMinValue(format.width));
  case AtomicRMWKind::mins:
    return Value::of(APInt::getSignedMaxValue(format.width));
  case AtomicRMWKind::mulf:
    return fromDouble(1, format);
  case AtomicRMWKind::maximumf:
    return fromDouble(-INFINITY, format);
  case AtomicRMWKind::minimumf:
    return fromDouble(INFINITY, format);
  case AtomicRMWKind::maxnumf:
  case AtomicRMWKind::minnumf:
    return fromDouble(NAN, format);
  case AtomicRMWKind::assign:
    return Value::unspecified();
  default:
    return Value::of(APInt::getZero(format.width));
  }
}

void Reduction::measure(const Value &term) {
  bool isSum = kind == AtomicRMWKind::addf;
  if (count == 0) {
    largest = isSum ? 0 : 1;
    bits = isSum ? INT32_MAX : 0;
  }
  if (term.isArbitrary())
    return;
  hasApproximateTerm |= term.isApproximate();
  auto [lower, upper, nominal] = getBounds(term, *format);
  double magnitude = std::max(std::abs(lower), std::abs(upper));
  // These act alike in any order, as long as nothing overflows.
  if (magnitude == 0 || (term.isKnown() && !std::isfinite(magnitude)))
    return;
  auto encoding = std::bit_cast<uint64_t>(magnitude);
  int exponent = int(encoding >> 52) - 1022;
  int significant = 53 - std::countr_zero(encoding | uint64_t(1) << 52);
  if (isSum) {
    largest += magnitude;
    bits = std::min<int64_t>(bits, exponent - significant);
    return;
  }
  largest *= std::max(magnitude, 1.0);
  smallest *= std::clamp(std::max(lower, -upper), 0.0, 1.0);
  // A power of two only moves the point.
  bits += significant > 1 ? significant : 0;
}

void Reduction::add(const Value &term) {
  if (kind == AtomicRMWKind::addf || kind == AtomicRMWKind::mulf)
    measure(term);
  Value exact = count == 0 ? term : combine(kind, total, term, *format);
  // `get` allows for any order anyway.
  total =
      format->kind != Format::Float
          ? exact
          : loosen(bitEnumClear(flags, arith::FastMathFlags::reassoc),
                   kind == AtomicRMWKind::addf   ? Sensitivity::Sum
                   : kind == AtomicRMWKind::mulf ? Sensitivity::Product
                                                 : Sensitivity::Choice,
                   {count == 0 ? term : total, term}, *format, exact, *format);
  ++count;
}

Value Reduction::get() const {
  if (count == 0)
    return getIdentity(kind, *format);
  if (kind == AtomicRMWKind::assign)
    return count == 1 ? total : Value::unspecified();
  if (ignoresOrder(kind) || total.isArbitrary())
    return total;
  if (format->width > 64)
    return Value::unspecified();

  bool isSum = kind == AtomicRMWKind::addf;
  const llvm::fltSemantics &semantics = *format->semantics;
  int precision = APFloat::semanticsPrecision(semantics);
  // No order is further from the true result than this share of its size.
  double drift = std::expm1(double(count) * getRoundingError(*format));
  bool isExact =
      count <= 2 ||
      (!hasApproximateTerm &&
       (isSum ? largest <
                    std::ldexp(1.0, std::min<int64_t>(bits, 2000) + precision)
              : bits <= precision));
  if (count > 2 &&
      (!(largest * (isExact ? 1 : 1 + drift) <
         std::ldexp(1.0, APFloat::semanticsMaxExponent(semantics))) ||
       smallest < std::ldexp(2.0, APFloat::semanticsMinExponent(semantics))))
    return Value::unspecified();
  Interval bounds = getBounds(total, *format);
  if (total.isKnown() && !std::isfinite(bounds.nominal))
    return total;
  // A partial sum may start from a positive zero.
  if (isExact)
    return isSum && bounds.nominal == 0 && std::signbit(bounds.nominal)
               ? widen(total, 0, *format)
               : total;
  double size = isSum
                    ? largest
                    : std::max(std::abs(bounds.lower), std::abs(bounds.upper));
  return widen(total, 2 * drift * (1 + drift) * size, *format);
}

} // namespace regionfuzz::interp
