//===- Equivalence.cpp - Two modules as the same IR -----------------------===//

#include "properties/validity/Equivalence.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/IntegerSet.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace regionfuzz;

/// Returns nullopt on overflow, and for a divisor that is not positive.
static std::optional<int64_t> evaluate(AffineExpr expr, ArrayRef<int64_t> dims,
                                       ArrayRef<int64_t> symbols) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return dims[dim.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return symbols[symbol.getPosition()];
  auto binary = cast<AffineBinaryOpExpr>(expr);
  std::optional<int64_t> lhs = evaluate(binary.getLHS(), dims, symbols),
                         rhs = evaluate(binary.getRHS(), dims, symbols);
  if (!lhs || !rhs)
    return std::nullopt;
  if (expr.getKind() == AffineExprKind::Add)
    return llvm::checkedAdd(*lhs, *rhs);
  if (expr.getKind() == AffineExprKind::Mul)
    return llvm::checkedMul(*lhs, *rhs);
  if (*rhs <= 0)
    return std::nullopt;
  if (expr.getKind() == AffineExprKind::Mod)
    return llvm::mod(*lhs, *rhs);
  return expr.getKind() == AffineExprKind::FloorDiv
             ? llvm::divideFloorSigned(*lhs, *rhs)
             : llvm::divideCeilSigned(*lhs, *rhs);
}

namespace {
/// A map, and a number for the variable at each of its inputs.
struct BoundMap {
  std::optional<int64_t> evaluateAt(unsigned point, unsigned result) const {
    auto inputs = llvm::map_to_vector(variables, [&](uint64_t variable) {
      uint64_t key[] = {variable, point};
      int64_t hash =
          llvm::xxh3_64bits({reinterpret_cast<uint8_t *>(key), sizeof(key)}) >>
          1;
      // Half of the points are positive throughout, which divisors need.
      return point % 2 ? 1 + hash % 199 : hash % 199 - 99;
    });
    return evaluate(map.getResult(result), inputs,
                    ArrayRef(inputs).drop_front(map.getNumDims()));
  }

  AffineMap map;
  SmallVector<uint64_t> variables;
};
} // namespace

/// Parsing regroups and simplifies expressions, so maps compare by their
/// values.
static bool computeTheSame(const BoundMap &a, const BoundMap &b) {
  if (a.map.getNumResults() != b.map.getNumResults())
    return false;
  for (unsigned result = 0; result < a.map.getNumResults(); ++result)
    for (unsigned point = 0; point < 32; ++point) {
      std::optional<int64_t> x = a.evaluateAt(point, result),
                             y = b.evaluateAt(point, result);
      if (x && y && x != y)
        return false;
    }
  return true;
}

static bool computeTheSame(AffineMap a, AffineMap b) {
  auto inputs = llvm::to_vector(llvm::seq<uint64_t>(a.getNumInputs()));
  return a.getNumDims() == b.getNumDims() &&
         a.getNumSymbols() == b.getNumSymbols() &&
         computeTheSame(BoundMap{a, inputs}, BoundMap{b, inputs});
}

static AffineMap getConstraints(IntegerSet set) {
  return AffineMap::get(set.getNumDims(), set.getNumSymbols(),
                        set.getConstraints(), set.getContext());
}

/// Whether `parsed` is what a parser may make of `printed`, leaving aside the
/// attributes that these hold.
static bool isRespelling(Attribute printed, Attribute parsed) {
  if (printed.getTypeID() != parsed.getTypeID())
    return false;
  if (auto map = dyn_cast<AffineMapAttr>(printed))
    return computeTheSame(map.getValue(),
                          cast<AffineMapAttr>(parsed).getValue());
  if (auto holder = dyn_cast<IntegerSetAttr>(printed)) {
    IntegerSet a = holder.getValue(),
               b = cast<IntegerSetAttr>(parsed).getValue();
    return a.getEqFlags() == b.getEqFlags() &&
           computeTheSame(getConstraints(a), getConstraints(b));
  }
  if (auto a = dyn_cast<DenseResourceElementsAttr>(printed)) {
    auto b = cast<DenseResourceElementsAttr>(parsed);
    return a.getType() == b.getType() && a.getData() == b.getData();
  }
  return false;
}

static bool isEmpty(Attribute attribute) {
  if (auto number = dyn_cast<IntegerAttr>(attribute))
    return number.getValue().isZero();
  if (auto text = dyn_cast<StringAttr>(attribute))
    return text.empty();
  if (auto dictionary = dyn_cast<DictionaryAttr>(attribute))
    return dictionary.empty();
  if (auto numbers = dyn_cast<DenseArrayAttr>(attribute))
    return numbers.empty();
  auto array = dyn_cast<ArrayAttr>(attribute);
  return array && llvm::all_of(array, [](Attribute element) {
           return isa<DictionaryAttr>(element) && isEmpty(element);
         });
}

namespace {

/// A map whose custom syntax names its operands in place. Parsing gives each
/// value one input, in the order of its first mention.
struct InlineMap {
  StringRef attribute;
  AffineMap map;
  OperandRange operands;
};

class ParseComparison {
public:
  SmallVector<Difference> run(ModuleOp printed, ModuleOp parsed);

private:
  bool pairUp(Operation *a, Operation *b);
  bool compare(Operation *a, Operation *b);
  bool compareLoops(scf::ForallOp a, scf::ForallOp b);
  bool compareAttributes(Operation *op, DictionaryAttr a, DictionaryAttr b,
                         ArrayRef<InlineMap> maps, bool areProperties);
  bool compareOperands(Operation *a, Operation *b, ArrayRef<InlineMap> inA,
                       ArrayRef<InlineMap> inB);
  bool isSame(Attribute a, Attribute b);
  bool isSame(TypeRange a, TypeRange b);
  bool differ(Operation *op, const Twine &part, std::string detail = "") {
    differences.push_back({op, part.str(), std::move(detail)});
    return false;
  }

  SmallVector<std::pair<Operation *, Operation *>> ops;
  /// Each value and block has the number of its counterpart.
  DenseMap<const void *, uint64_t> numbers;
  /// From the parsed module to the printed one.
  llvm::MapVector<Attribute, Attribute> distinct;
  SmallVector<Difference> differences;
};

} // namespace

static SmallVector<InlineMap, 2> getInlineMaps(Operation *op) {
  using namespace affine;
  if (auto read = dyn_cast<AffineReadOpInterface>(op))
    return {{"map", read.getAffineMap(), read.getMapOperands()}};
  if (auto write = dyn_cast<AffineWriteOpInterface>(op))
    return {{"map", write.getAffineMap(), write.getMapOperands()}};
  if (auto fetch = dyn_cast<AffinePrefetchOp>(op))
    return {{"map", fetch.getAffineMap(), fetch.getMapOperands()}};
  if (auto loop = dyn_cast<AffineParallelOp>(op))
    return {{"lowerBoundsMap", loop.getLowerBoundsMap(),
             loop.getLowerBoundsOperands()},
            {"upperBoundsMap", loop.getUpperBoundsMap(),
             loop.getUpperBoundsOperands()}};
  if (auto dma = dyn_cast<AffineDmaStartOp>(op))
    return {{"src_map", dma.getSrcMap(), dma.getSrcIndices()},
            {"dst_map", dma.getDstMap(), dma.getDstIndices()},
            {"tag_map", dma.getTagMap(), dma.getTagIndices()}};
  if (auto dma = dyn_cast<AffineDmaWaitOp>(op))
    return {{"tag_map", dma.getTagMap(), dma.getTagIndices()}};
  return {};
}

/// Lists the parts of `root` that parsing does not give back as they were.
static SmallVector<Attribute> listRespelt(Attribute root) {
  SmallVector<Attribute> parts;
  root.walk([&](Attribute part) {
    if (isa<AffineMapAttr, IntegerSetAttr, DenseResourceElementsAttr,
            DistinctAttr>(part))
      parts.push_back(part);
  });
  return parts;
}

bool ParseComparison::isSame(Attribute a, Attribute b) {
  if (a == b)
    return true;
  // Each part is replaced by the first that means the same.
  SmallVector<Attribute> inA = listRespelt(a), inB = listRespelt(b);
  auto onlyDistinct = [](ArrayRef<Attribute> parts) {
    return llvm::filter_to_vector(parts, llvm::IsaPred<DistinctAttr>);
  };
  for (auto [old, now] : llvm::zip(onlyDistinct(inA), onlyDistinct(inB)))
    if (!llvm::is_contained(llvm::make_second_range(distinct), old))
      distinct.try_emplace(now, old);
  AttrTypeReplacer replacer;
  replacer.addReplacement(
      [&](Attribute part) -> AttrTypeReplacer::ReplaceFnResult<Attribute> {
        if (isa<DistinctAttr>(part)) {
          Attribute old = distinct.lookup(part);
          return std::pair(old ? old : part, WalkResult::skip());
        }
        for (Attribute candidate : inA)
          if (isRespelling(candidate, part))
            return std::pair(candidate, WalkResult::skip());
        return std::nullopt;
      });
  return replacer.replace(a) == replacer.replace(b);
}

bool ParseComparison::isSame(TypeRange a, TypeRange b) {
  return llvm::equal(a, b, [&](Type x, Type y) {
    return x == y || isSame(TypeAttr::get(x), TypeAttr::get(y));
  });
}

/// Compares the nesting of two ops, and pairs up all that they hold.
bool ParseComparison::pairUp(Operation *a, Operation *b) {
  auto number = [&](const void *x, const void *y) {
    numbers[x] = numbers[y] = numbers.size() + 1;
  };
  auto numberValues = [&](ValueRange xs, ValueRange ys, StringRef part) {
    if (!isSame(xs.getTypes(), ys.getTypes()))
      return differ(a, part);
    for (auto [x, y] : llvm::zip(xs, ys))
      number(x.getAsOpaquePointer(), y.getAsOpaquePointer());
    return true;
  };
  if (a->getName() != b->getName())
    return differ(a, "the op",
                  ("it becomes '" + b->getName().getStringRef() + "'").str());
  if (!numberValues(a->getResults(), b->getResults(), "the result types"))
    return false;
  ops.emplace_back(a, b);
  if (a->getNumRegions() != b->getNumRegions())
    return differ(a, "the regions");
  for (auto [old, now] : llvm::zip(a->getRegions(), b->getRegions())) {
    if (llvm::range_size(old) != llvm::range_size(now))
      return differ(a, "the blocks of a region");
    for (auto [x, y] : llvm::zip(old, now)) {
      number(&x, &y);
      if (!numberValues(x.getArguments(), y.getArguments(),
                        "the arguments of a block"))
        return false;
      if (llvm::range_size(x) != llvm::range_size(y))
        return differ(a, "the ops of a block");
      for (auto [first, second] : llvm::zip(x, y))
        if (!pairUp(&first, &second))
          return false;
    }
  }
  return true;
}

bool ParseComparison::compareAttributes(Operation *op, DictionaryAttr a,
                                        DictionaryAttr b,
                                        ArrayRef<InlineMap> maps,
                                        bool areProperties) {
  if (a == b)
    return true;
  llvm::SetVector<StringAttr> names;
  for (NamedAttribute entry : llvm::concat<const NamedAttribute>(a, b))
    names.insert(entry.getName());
  for (StringAttr name : names) {
    Attribute old = a.get(name), now = b.get(name), either = old ? old : now;
    if ((old && now && isSame(old, now)) ||
        llvm::any_of(maps, [&](auto &map) { return name == map.attribute; }))
      continue;
    // A unit attribute has no default: it says what it says by being there.
    bool isOptional =
        !(old && now) && !isa<UnitAttr>(either) &&
        (areProperties ||
         llvm::is_contained(op->getName().getAttributeNames(), name));
    if (isOptional && isEmpty(either))
      continue;
    auto spell = [](Attribute value) {
      return value ? llvm::formatv("{0}", value).str() : "nothing";
    };
    differ(op, "the attribute '" + name.getValue() + "'",
           spell(old) + " becomes " + spell(now));
    if (!isOptional)
      return false;
    differences.back().optionalAttribute = name;
  }
  return true;
}

bool ParseComparison::compareOperands(Operation *a, Operation *b,
                                      ArrayRef<InlineMap> inA,
                                      ArrayRef<InlineMap> inB) {
  auto getNumber = [&](Value value) {
    return numbers.lookup(value.getAsOpaquePointer());
  };
  auto bind = [&](const InlineMap &map) {
    return BoundMap{map.map, llvm::map_to_vector(map.operands, getNumber)};
  };
  for (auto [old, now] : llvm::zip(inA, inB))
    if (!computeTheSame(bind(old), bind(now)))
      return differ(a, "the attribute '" + old.attribute + "'",
                    llvm::formatv("{0} becomes {1}, or gets other operands",
                                  old.map, now.map));
  auto listOthers = [&](Operation *op, ArrayRef<InlineMap> maps) {
    SmallVector<uint64_t> others;
    for (OpOperand &operand : op->getOpOperands())
      if (llvm::none_of(maps, [&](const InlineMap &map) {
            return size_t(&operand - map.operands.getBase()) <
                   map.operands.size();
          }))
        others.push_back(getNumber(operand.get()));
    return others;
  };
  return listOthers(a, inA) == listOthers(b, inB) || differ(a, "the operands");
}

/// Returns the inherent attributes and the other properties of `op`.
static DictionaryAttr getProperties(Operation *op) {
  Attribute properties = op->getPropertiesAsAttribute();
  if (auto dictionary = dyn_cast_or_null<DictionaryAttr>(properties))
    return dictionary;
  NamedAttrList list;
  if (properties)
    list.set("properties", properties);
  return list.getDictionary(op->getContext());
}

/// The custom syntax leaves out bounds of zero and steps of one, whether they
/// are operands or attributes.
bool ParseComparison::compareLoops(scf::ForallOp a, scf::ForallOp b) {
  auto describe = [&](scf::ForallOp loop) {
    SmallVector<std::pair<std::optional<int64_t>, uint64_t>> parts;
    for (const auto &list :
         {loop.getMixedLowerBound(), loop.getMixedUpperBound(),
          loop.getMixedStep(), SmallVector<OpFoldResult>(loop.getOutputs())})
      for (OpFoldResult part : list) {
        std::optional<int64_t> constant = getConstantIntValue(part);
        parts.emplace_back(
            constant,
            constant ? 0
                     : numbers.lookup(cast<Value>(part).getAsOpaquePointer()));
      }
    return parts;
  };
  if (describe(a) != describe(b))
    return differ(a, "the operands");
  if (a.getMapping().value_or(nullptr) != b.getMapping().value_or(nullptr))
    return differ(a, "the attribute 'mapping'");
  return compareAttributes(a, a->getRawDictionaryAttrs(),
                           b->getRawDictionaryAttrs(), {},
                           /*areProperties=*/false);
}

bool ParseComparison::compare(Operation *a, Operation *b) {
  if (!llvm::equal(a->getSuccessors(), b->getSuccessors(),
                   [&](Block *x, Block *y) {
                     return numbers.lookup(x) == numbers.lookup(y);
                   }))
    return differ(a, "the successors");
  if (auto loop = dyn_cast<scf::ForallOp>(a))
    return compareLoops(loop, cast<scf::ForallOp>(b));
  SmallVector<InlineMap, 2> maps = getInlineMaps(a);
  return compareOperands(a, b, maps, getInlineMaps(b)) &&
         compareAttributes(a, getProperties(a), getProperties(b), maps,
                           /*areProperties=*/true) &&
         compareAttributes(a, a->getRawDictionaryAttrs(),
                           b->getRawDictionaryAttrs(), maps,
                           /*areProperties=*/false);
}

SmallVector<Difference> ParseComparison::run(ModuleOp printed,
                                             ModuleOp parsed) {
  if (pairUp(printed, parsed))
    for (auto [a, b] : ops)
      if (!compare(a, b))
        break;
  return differences;
}

SmallVector<Difference> regionfuzz::findDifferences(ModuleOp printed,
                                                    ModuleOp parsed) {
  return ParseComparison().run(printed, parsed);
}
