//===- Floats.cpp - Rewrites of floating-point arithmetic -----------------===//

#include "bench/mutants/Mutants.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mutants;
using Flags = arith::FastMathFlags;

static bool allows(Operation *op, Flags flags) {
  arith::FastMathFlagsAttr given =
      cast<arith::ArithFastMathInterface>(op).getFastMathFlagsAttr();
  return given && arith::bitEnumContainsAll(given.getValue(), flags);
}

/// Narrower types may lack zeros, infinities or NaNs.
static bool isUsualFloat(Type type) {
  return isa<Float16Type, BFloat16Type, Float32Type, Float64Type>(type);
}

static std::optional<APFloat> getFloat(Value value) {
  APFloat number(0.0);
  if (isUsualFloat(value.getType()) &&
      matchPattern(value, m_ConstantFloat(&number)))
    return number;
  return std::nullopt;
}

static Value makeFloat(OpBuilder &builder, Value like, const APFloat &number) {
  return arith::ConstantOp::create(builder, like.getLoc(),
                                   FloatAttr::get(like.getType(), number));
}

static LogicalResult simplifySum(arith::AddFOp sum, PatternRewriter &rewriter) {
  std::optional<APFloat> number = getFloat(sum.getRhs());
  if (number && number->isZero() &&
      guard("add-zero-sign", number->isNegative() || allows(sum, Flags::nsz)))
    return replace(rewriter, sum, sum.getLhs());
  auto product = sum.getLhs().getDefiningOp<arith::MulFOp>();
  if (!product ||
      !guard("fuse-without-contract",
             allows(sum, Flags::contract) && allows(product, Flags::contract)))
    return failure();
  return replaceWith<math::FmaOp>(rewriter, sum, product.getLhs(),
                                  product.getRhs(), sum.getRhs());
}

static LogicalResult foldProductWithZero(arith::MulFOp product,
                                         PatternRewriter &rewriter) {
  std::optional<APFloat> number = getFloat(product.getRhs());
  if (!number || !number->isZero() || !allows(product, Flags::nsz) ||
      !guard("times-zero-nan", allows(product, Flags::nnan)))
    return failure();
  return replace(rewriter, product, product.getRhs());
}

static LogicalResult multiplyByInverse(arith::DivFOp quotient,
                                       PatternRewriter &rewriter) {
  std::optional<APFloat> divisor = getFloat(quotient.getRhs());
  if (!divisor || !divisor->isNormal() ||
      !guard("inverse-inexact", divisor->getExactInverse(nullptr)))
    return failure();
  APFloat inverse = APFloat::getOne(divisor->getSemantics()) / *divisor;
  return replaceWith<arith::MulFOp>(rewriter, quotient, quotient.getLhs(),
                                    makeFloat(rewriter, quotient, inverse));
}

static LogicalResult swapDifference(arith::NegFOp negation,
                                    PatternRewriter &rewriter) {
  auto difference = negation.getOperand().getDefiningOp<arith::SubFOp>();
  if (!difference || !guard("negate-zero-sign", allows(negation, Flags::nsz)))
    return failure();
  return replaceWith<arith::SubFOp>(rewriter, negation, difference.getRhs(),
                                    difference.getLhs());
}

static LogicalResult simplifyComparison(arith::CmpFOp test,
                                        PatternRewriter &rewriter) {
  using Predicate = arith::CmpFPredicate;
  if (!isUsualFloat(test.getLhs().getType()))
    return failure();
  if (test.getLhs() == test.getRhs() &&
      llvm::is_contained({Predicate::OEQ, Predicate::OGE, Predicate::OLE},
                         test.getPredicate()) &&
      guard("compare-self-nan", allows(test, Flags::nnan)))
    return replace(rewriter, test,
                   makeInteger(rewriter, test.getLoc(), test.getType(), 1));
  std::optional<APFloat> bound = getFloat(test.getRhs());
  if (!bound || test.getPredicate() != Predicate::OGE || bound->isNaN() ||
      !guard("strict-bound-infinite", !bound->isInfinity()))
    return failure();
  if (!isMutant("strict-bound-equal"))
    bound->next(/*nextDown=*/true);
  return replaceWith<arith::CmpFOp>(rewriter, test, Predicate::OGT,
                                    test.getLhs(),
                                    makeFloat(rewriter, test.getRhs(), *bound));
}

static LogicalResult selectMaximum(arith::SelectOp select,
                                   PatternRewriter &rewriter) {
  auto test = select.getCondition().getDefiningOp<arith::CmpFOp>();
  if (!test || test.getPredicate() != arith::CmpFPredicate::OGT ||
      test.getLhs() != select.getTrueValue() ||
      test.getRhs() != select.getFalseValue())
    return failure();
  // A constant that is neither NaN nor zero leaves one order, and no sign open.
  std::optional<APFloat> other = getFloat(test.getRhs());
  if (!guard("select-maximum-operand", other && other->isFiniteNonZero()))
    return failure();
  return replaceWith<arith::MaxNumFOp>(rewriter, select, test.getLhs(),
                                       test.getRhs());
}

static LogicalResult foldIntegerRoundTrip(arith::FPToSIOp back,
                                          PatternRewriter &rewriter) {
  auto there = back.getIn().getDefiningOp<arith::SIToFPOp>();
  if (!there || there.getIn().getType() != back.getType() ||
      !isUsualFloat(there.getType()) ||
      !guard("round-trip-precision",
             cast<FloatType>(there.getType()).getFPMantissaWidth() >=
                 back.getType().getIntOrFloatBitWidth()))
    return failure();
  return replace(rewriter, back, there.getIn());
}

static LogicalResult simplifyTruncation(arith::TruncFOp cast,
                                        PatternRewriter &rewriter) {
  std::optional<APFloat> number = getFloat(cast.getIn());
  if (number && !number->isNaN() && isUsualFloat(cast.getType()) &&
      guard("truncate-rounding-mode", !cast.getRoundingmode())) {
    bool isInexact = false;
    number->convert(llvm::cast<FloatType>(cast.getType()).getFloatSemantics(),
                    APFloat::rmNearestTiesToEven, &isInexact);
    return replace(rewriter, cast, makeFloat(rewriter, cast, *number));
  }
  auto inner = cast.getIn().getDefiningOp<arith::TruncFOp>();
  if (!inner || inner.getRoundingmode() || cast.getRoundingmode())
    return failure();
  auto widened = inner.getIn().getDefiningOp<arith::ExtFOp>();
  if (!guard("truncate-twice",
             widened && widened.getIn().getType() == inner.getType()))
    return failure();
  return replaceWith<arith::TruncFOp>(rewriter, cast, cast.getType(),
                                      inner.getIn());
}

/// With a half itself, the sum would round up the number just below a half.
static LogicalResult expandRound(math::RoundOp round,
                                 PatternRewriter &rewriter) {
  if (!isUsualFloat(round.getType()))
    return failure();
  APFloat half(cast<FloatType>(round.getType()).getFloatSemantics(), "0.5");
  if (!isMutant("round-below-half"))
    half.next(/*nextDown=*/true);
  Location loc = round.getLoc();
  Value step = math::CopySignOp::create(
      rewriter, loc, makeFloat(rewriter, round, half), round.getOperand());
  return replaceWith<math::TruncOp>(
      rewriter, round,
      arith::AddFOp::create(rewriter, loc, round.getOperand(), step));
}

static LogicalResult convertPowerToRoot(math::PowFOp power,
                                        PatternRewriter &rewriter) {
  std::optional<APFloat> exponent = getFloat(power.getRhs());
  if (!exponent || !exponent->isExactlyValue(0.5) ||
      !guard("root-special-values", allows(power, Flags::nsz | Flags::ninf)))
    return failure();
  return replaceWith<math::SqrtOp>(rewriter, power, power.getLhs());
}

void mutants::addFloatPatterns(RewritePatternSet &patterns) {
  patterns.add(simplifySum).add(foldProductWithZero).add(multiplyByInverse);
  patterns.add(swapDifference).add(simplifyComparison).add(selectMaximum);
  patterns.add(foldIntegerRoundTrip).add(simplifyTruncation).add(expandRound);
  patterns.add(convertPowerToRoot);
}
