//===- AttributeEdits.cpp - Varying the attributes of any op --------------===//

#include "generators/mutate/Mutator.h"
#include "lib/Core/CaseText.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace regionfuzz;
using gen::Mutator;

/// Whether the attribute only restates the op's form, or promises what no run
/// can check.
static bool isLeftAlone(Operation *op, StringRef name) {
  return name.ends_with("SegmentSizes") ||
         llvm::is_contained({"static_output_shape", "restrict", "writable",
                             "read_only", "invariant", "invariantGroup"},
                            name) ||
         isa<CallOpInterface>(op);
}

/// Draws a flag for an attribute that holds `old`. An op that lacks the
/// attribute takes only one of the right kind.
static Attribute drawFlag(Attribute old, MLIRContext *context, Random &random) {
  // One flag alone, or all but one, shows a guard that asks for too few.
  auto drawBits = [&](unsigned count) {
    unsigned all = (1 << count) - 1, one = 1 << random.below(count);
    return random.pick(
        {all, one, one, all ^ one, unsigned(random.next()) & all});
  };
  if (isa_and_nonnull<arith::FastMathFlagsAttr>(old))
    return arith::FastMathFlagsAttr::get(context,
                                         arith::FastMathFlags(drawBits(7)));
  if (isa_and_nonnull<arith::IntegerOverflowFlagsAttr>(old))
    return arith::IntegerOverflowFlagsAttr::get(
        context, arith::IntegerOverflowFlags(drawBits(2)));
  if (isa_and_nonnull<LLVM::FastmathFlagsAttr>(old))
    return LLVM::FastmathFlagsAttr::get(context,
                                        LLVM::FastmathFlags(drawBits(7)));
  if (old)
    return nullptr;
  return random.pick<Attribute>(
      {UnitAttr::get(context), UnitAttr::get(context),
       arith::FastMathFlagsAttr::get(context,
                                     arith::FastMathFlags(drawBits(7))),
       arith::RoundingModeAttr::get(context,
                                    arith::RoundingMode(random.below(5)))});
}

template <typename T>
static bool exchangeTwo(SmallVectorImpl<T> &list, Random &random) {
  if (list.size() < 2)
    return false;
  size_t first = random.below(list.size());
  std::swap(list[first],
            list[(first + 1 + random.below(list.size() - 1)) % list.size()]);
  return true;
}

/// Few verifiers expect a negative dimension or a step of zero, and some
/// numbers stand for a dynamic size.
static int64_t drawNear(int64_t number, Random &random) {
  if (number < 0 || number > INT32_MAX)
    return number;
  return random.pick<int64_t>({number + 1, number + 1,
                               std::max<int64_t>(number - 1, 1), 2 * number,
                               1});
}

/// Verifiers rely on a map that selects dimensions to stay one.
static AffineMap drawNear(AffineMap map, Random &random) {
  MLIRContext *context = map.getContext();
  SmallVector<AffineExpr> results(map.getResults());
  auto dims =
      llvm::map_to_vector(llvm::seq(map.getNumDims()), [&](unsigned dim) {
        return getAffineDimExpr(dim, context);
      });
  if (results.empty() || dims.empty())
    return map;
  bool isSelection =
      llvm::all_of(results, llvm::IsaPred<AffineDimExpr, AffineConstantExpr>);
  if (AffineExpr &result = results[random.below(results.size())];
      !isSelection && random.oneIn(2))
    result = random.pick(
        {random.pick(dims), result + 1, result.floorDiv(2), result % 2});
  else if (random.oneIn(2) && exchangeTwo(dims, random))
    return map.replaceDimsAndSymbols(dims, {}, map.getNumDims(),
                                     map.getNumSymbols());
  else
    exchangeTwo(results, random);
  return AffineMap::get(map.getNumDims(), map.getNumSymbols(), results,
                        context);
}

/// Returns an attribute that differs from `old` in one part, or null.
static Attribute drawNear(Attribute old, Random &random) {
  MLIRContext *context = old.getContext();
  return llvm::TypeSwitch<Attribute, Attribute>(old)
      .Case([&](BoolAttr flag) {
        return BoolAttr::get(context, !flag.getValue());
      })
      .Case([&](IntegerAttr number) -> Attribute {
        const APInt &value = number.getValue();
        if (value.getBitWidth() > 64)
          return nullptr;
        // It may be a case of an enumeration.
        uint64_t near = !number.getType().isIndex() && random.oneIn(2)
                            ? random.below(16)
                            : drawNear(value.getSExtValue(), random);
        return IntegerAttr::get(number.getType(),
                                APInt(64, near).trunc(value.getBitWidth()));
      })
      .Case([&](DenseI64ArrayAttr array) {
        SmallVector<int64_t> numbers(array.asArrayRef());
        if (!numbers.empty() &&
            (random.oneIn(2) || !exchangeTwo(numbers, random))) {
          int64_t &number = numbers[random.below(numbers.size())];
          // They may be dimensions, of which none may come twice.
          if (int64_t near = drawNear(number, random);
              !llvm::is_contained(numbers, near) ||
              llvm::count(numbers, number) > 1)
            number = near;
        }
        return DenseI64ArrayAttr::get(context, numbers);
      })
      .Case([&](ArrayAttr array) -> Attribute {
        SmallVector<Attribute> parts(array.getValue());
        if (!parts.empty() &&
            (!random.oneIn(4) || !exchangeTwo(parts, random))) {
          Attribute &part = parts[random.below(parts.size())];
          if (!(part = drawNear(part, random)))
            return nullptr;
        }
        return ArrayAttr::get(context, parts);
      })
      .Case([&](AffineMapAttr map) {
        return AffineMapAttr::get(drawNear(map.getValue(), random));
      })
      .Case([&](vector::CombiningKindAttr attribute) {
        // Some verifiers let a kind for floats combine integers.
        using enum vector::CombiningKind;
        StringRef name = stringifyEnum(attribute.getValue());
        return vector::CombiningKindAttr::get(
            context,
            name == "add" || name == "mul" || random.oneIn(3)
                ? random.pick({ADD, MUL})
            : name.ends_with("f")
                ? random.pick({MINNUMF, MAXNUMF, MINIMUMF, MAXIMUMF})
                : random.pick({MINUI, MINSI, MAXUI, MAXSI, AND, OR, XOR}));
      })
      .Default([&](Attribute) { return drawFlag(old, context, random); });
}

/// Sets the attribute, or drops it if `value` is null, if the op then verifies.
static bool trySetting(Operation *op, StringAttr name, Attribute value) {
  Attribute old = op->getInherentAttr(name).value_or(nullptr);
  if (value == old || isLeftAlone(op, name))
    return false;
  op->setInherentAttr(name, value);
  if (op->getInherentAttr(name) == value && verifiesQuietly(op))
    return true;
  op->setInherentAttr(name, old);
  return false;
}

static ArrayRef<StringAttr> listAttributeNames(Operation *op) {
  return op->isRegistered() && op->getPropertiesStorage() &&
                 !op->hasTrait<OpTrait::ConstantLike>()
             ? op->getName().getAttributeNames()
             : ArrayRef<StringAttr>();
}

bool Mutator::setFlag(Operation *op) {
  bool hasChanged = false;
  for (StringAttr name : listAttributeNames(op))
    if (Attribute flag = drawFlag(op->getInherentAttr(name).value_or(nullptr),
                                  op->getContext(), random))
      hasChanged |= trySetting(op, name, flag);
  return hasChanged;
}

bool Mutator::varyAttribute(Operation *op) {
  ArrayRef<StringAttr> names = listAttributeNames(op);
  for (int tries = names.empty() ? 0 : 8; tries > 0; --tries) {
    StringAttr name = names[random.below(names.size())];
    Attribute old = op->getInherentAttr(name).value_or(nullptr);
    Attribute value =
        old ? drawNear(old, random) : drawFlag(old, op->getContext(), random);
    if ((value || isa_and_nonnull<UnitAttr>(old)) &&
        trySetting(op, name, value))
      return true;
  }
  return false;
}
