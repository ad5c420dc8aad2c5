//===- Range.cpp - What an integer can be at run time ---------------------===//

#include "generators/core/Range.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;

namespace regionfuzz::gen {

unsigned getWidth(Type type) {
  return type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
}

Range Range::of(Type type) {
  if (!type.isIntOrIndex() || getWidth(type) >= 64 || getWidth(type) == 0)
    return {};
  return {llvm::minIntN(getWidth(type)), llvm::maxIntN(getWidth(type))};
}

static Range hull(std::initializer_list<__int128> corners) {
  auto [low, high] = std::minmax(corners);
  if (low < INT64_MIN || high > INT64_MAX)
    return {};
  return {static_cast<int64_t>(low), static_cast<int64_t>(high)};
}

Range operator+(Range lhs, Range rhs) {
  return hull({__int128(lhs.low) + rhs.low, __int128(lhs.high) + rhs.high});
}

Range operator-(Range lhs, Range rhs) {
  return hull({__int128(lhs.low) - rhs.high, __int128(lhs.high) - rhs.low});
}

Range operator*(Range lhs, Range rhs) {
  __int128 low = lhs.low, high = lhs.high;
  return hull({low * rhs.low, low * rhs.high, high * rhs.low, high * rhs.high});
}

static Range inferBinary(Operation *op, Range lhs, Range rhs) {
  if (isa<arith::AddIOp, index::AddOp>(op))
    return lhs + rhs;
  if (isa<arith::SubIOp, index::SubOp>(op))
    return lhs - rhs;
  if (isa<arith::MulIOp, index::MulOp>(op))
    return lhs * rhs;
  if (isa<arith::AndIOp, index::AndOp>(op) && rhs.low >= 0)
    return {0, rhs.high};
  if (isa<arith::RemUIOp, index::RemUOp>(op) && rhs.low > 0)
    return {0, rhs.high - 1};
  if (isa<arith::RemSIOp, index::RemSOp>(op) && rhs.low > 0)
    return {lhs.low >= 0 ? 0 : 1 - rhs.high, rhs.high - 1};
  if (isa<arith::MinSIOp, index::MinSOp>(op))
    return {std::min(lhs.low, rhs.low), std::min(lhs.high, rhs.high)};
  if (isa<arith::MaxSIOp, index::MaxSOp>(op))
    return {std::max(lhs.low, rhs.low), std::max(lhs.high, rhs.high)};
  return {};
}

Range inferRange(Operation *op, llvm::function_ref<Range(Value)> getRange) {
  auto operand = [&](unsigned index) {
    return getRange(op->getOperand(index));
  };
  if (op->getNumOperands() == 2)
    return inferBinary(op, operand(0), operand(1));
  if (isa<arith::ExtSIOp, arith::TruncIOp, arith::IndexCastOp, index::CastSOp>(
          op))
    return operand(0);
  if (isa<arith::ExtUIOp, arith::IndexCastUIOp, index::CastUOp>(op)) {
    if (operand(0).low >= 0)
      return operand(0);
    unsigned width = getWidth(op->getOperand(0).getType());
    return width < 64 ? Range{0, int64_t(llvm::maxUIntN(width))} : Range{};
  }
  if (isa<arith::SelectOp>(op))
    return hull(
        {operand(1).low, operand(1).high, operand(2).low, operand(2).high});
  return {};
}

} // namespace regionfuzz::gen
