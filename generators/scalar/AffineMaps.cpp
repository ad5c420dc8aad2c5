//===- AffineMaps.cpp - Affine expressions with known ranges --------------===//

#include "generators/scalar/AffineMaps.h"
#include "generators/scalar/Scalars.h"

using namespace mlir;

namespace regionfuzz::gen {

std::optional<int64_t> drawOffset(Random &random, Range range, int64_t size) {
  if (!range.isSmall() || range.high - range.low >= size)
    return std::nullopt;
  return std::clamp<int64_t>(random.pick({0, 0, 0, 0, 1, 1, -1, 2}), -range.low,
                             size - 1 - range.high);
}

bool MapBuilder::canUse(Value value) const {
  return value.getType() == b.indexType && b.getRange(value).isSmall() &&
         (!isStrict || b.getRole(value) != AffineRole::None);
}

MapBuilder::Term MapBuilder::use(Value value) {
  bool isSymbol = b.getRole(value) == AffineRole::Symbol &&
                  !llvm::is_contained(dimensions, value) && !b.random.oneIn(5);
  Values &operands = isSymbol ? symbols : dimensions;
  size_t position = llvm::find(operands, value) - operands.begin();
  if (position == operands.size())
    operands.push_back(value);
  return {isSymbol ? b.ir.getAffineSymbolExpr(position)
                   : b.ir.getAffineDimExpr(position),
          b.getRange(value)};
}

MapBuilder::Term MapBuilder::drawLeaf() {
  auto usable = [&](Value value) { return canUse(value); };
  Value value = b.findUnused(usable);
  if (!value && !b.frame->counters.empty() && b.random.percent(70))
    value = b.random.pick(b.frame->counters);
  if (!value || !canUse(value))
    value = b.find(usable);
  if (!value || b.random.oneIn(12))
    value = pickSymbol(b, {b.random.pick({0, 0, 0, -4}), 7});
  return use(value);
}

MapBuilder::Term MapBuilder::drawTerm(unsigned depth) {
  if (depth == 0)
    return drawLeaf();
  auto [expr, range] = drawTerm(depth - 1);
  int64_t number = b.random.pick({2, 2, 3, 4, 4, 6, 8});
  switch (b.random.below(9)) {
  case 0:
    number = b.random.between(-4, 8);
    return {expr + number, range + Range{number, number}};
  case 1:
  case 2:
    number = b.random.oneIn(4) ? b.random.between(-3, -1) : number;
    return {expr * number, range * Range{number, number}};
  case 3:
    return {expr.floorDiv(number),
            {llvm::divideFloorSigned(range.low, number),
             llvm::divideFloorSigned(range.high, number)}};
  case 4:
    return {expr.ceilDiv(number),
            {llvm::divideCeilSigned(range.low, number),
             llvm::divideCeilSigned(range.high, number)}};
  case 5:
    return {expr % number, {0, number - 1}};
  case 6: {
    Term other = drawTerm(b.random.below(depth));
    return {expr - other.expr, range - other.range};
  }
  default:
    Term other = drawTerm(b.random.below(depth));
    return {expr + other.expr, range + other.range};
  }
}

AffineExpr MapBuilder::drawSubscript(int64_t size, Value counter) {
  bool hasCounter = counter && canUse(counter);
  if (!hasCounter && (size <= 3 || b.random.percent(70)))
    return b.ir.getAffineConstantExpr(b.random.below(size));
  Term term = hasCounter && !b.random.oneIn(8) ? use(counter)
                                               : drawTerm(b.random.below(3));
  if (b.random.oneIn(16))
    term = {-term.expr, Range{0, 0} - term.range};
  if (auto offset = drawOffset(b.random, term.range, size))
    return term.expr + *offset;
  return term.expr % size;
}

IntegerSet MapBuilder::drawSet() {
  SmallVector<AffineExpr> constraints;
  SmallVector<bool> isEquality;
  for (int count = b.random.pick({1, 1, 1, 2}); count > 0; --count) {
    auto [expr, range] = drawTerm(b.random.pick({0, 0, 1, 1, 2}));
    int64_t margin = b.random.oneIn(5);
    int64_t pivot = b.random.between(range.low - margin, range.high + margin);
    constraints.push_back(b.random.oneIn(2) ? expr - pivot : pivot - expr);
    isEquality.push_back(b.random.oneIn(5));
  }
  return IntegerSet::get(dimensions.size(), symbols.size(), constraints,
                         isEquality);
}

AffineMap MapBuilder::getMap(ArrayRef<AffineExpr> results) const {
  return AffineMap::get(dimensions.size(), symbols.size(), results,
                        b.ir.getContext());
}

Values MapBuilder::getOperands() const {
  Values operands = dimensions;
  operands.append(symbols);
  return operands;
}

AffineRole MapBuilder::getRole() const {
  AffineRole role = AffineRole::Symbol;
  for (Value value : dimensions)
    role = std::min(role, b.getRole(value));
  return role;
}

} // namespace regionfuzz::gen
