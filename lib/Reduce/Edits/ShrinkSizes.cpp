//===- ShrinkSizes.cpp - Edits that make aggregates smaller ---------------===//
//
// Shapes must agree from op to op, so an edit changes a size or a shape
// wherever it occurs. The verifier weeds out those that do not fit.
//
//===----------------------------------------------------------------------===//

#include "lib/Reduce/Edits/Edits.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "llvm/ADT/SmallBitVector.h"
#include <set>

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;
using Shape = std::vector<int64_t>;
using Reshape = std::function<Shape(ArrayRef<int64_t>)>;

/// Returns the static and dynamic shapes of the values in `module`.
static std::set<Shape> listShapes(ModuleOp module) {
  std::set<Shape> shapes;
  auto add = [&](TypeRange types) {
    for (Type type : types)
      if (auto shaped = dyn_cast<ShapedType>(type); shaped && shaped.hasRank())
        shapes.insert(shaped.getShape().vec());
  };
  module.walk([&](Operation *op) {
    add(op->getOperandTypes());
    add(op->getResultTypes());
  });
  return shapes;
}

/// Returns the type itself if its rank cannot change.
static ShapedType withShape(ShapedType type, ArrayRef<int64_t> shape) {
  if (std::ssize(shape) == type.getRank())
    return type.clone(shape);
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.isScalable() ? type
                               : VectorType::get(shape, type.getElementType());
  if (auto memref = dyn_cast<MemRefType>(type))
    return memref.getLayout().isIdentity()
               ? MemRefType::get(shape, type.getElementType(), AffineMap(),
                                 memref.getMemorySpace())
               : type;
  return type.clone(shape);
}

/// Keeps the elements at the low indices.
static DenseElementsAttr cutElements(DenseElementsAttr elements,
                                     ShapedType type) {
  ShapedType old = elements.getType();
  if (old.getNumElements() == type.getNumElements())
    return elements.reshape(type);
  if (elements.isSplat())
    return elements.resizeSplat(type);
  SmallVector<int64_t> from = computeStrides(old.getShape()),
                       to = computeStrides(type.getShape());
  SmallVector<Attribute> kept;
  for (int64_t position : llvm::seq(type.getNumElements()))
    kept.push_back(elements.getValues<Attribute>()[linearize(
        delinearize(position, to), from)]);
  return DenseElementsAttr::get(type, kept);
}

static void reshapeAll(ModuleOp module, const Reshape &reshape,
                       AttrTypeReplacer &replacer) {
  auto change = [&](ShapedType type) {
    return type.hasRank() ? withShape(type, reshape(type.getShape())) : type;
  };
  replacer.addReplacement(
      [&](ShapedType type) -> Type { return change(type); });
  replacer.addReplacement([&](DenseElementsAttr elements) {
    return std::pair<Attribute, WalkResult>(
        cutElements(elements, change(elements.getType())), WalkResult::skip());
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

/// With `withNumbers`, bounds and the sizes in attributes follow.
static bool replaceSize(ModuleOp module, int64_t from, int64_t to,
                        bool withNumbers) {
  Reshape reshape = [=](ArrayRef<int64_t> sizes) {
    Shape shape = sizes;
    std::ranges::replace(shape, from, to);
    return shape;
  };
  AttrTypeReplacer replacer;
  if (withNumbers) {
    replacer.addReplacement([&](DenseI64ArrayAttr numbers) -> Attribute {
      return DenseI64ArrayAttr::get(numbers.getContext(), reshape(numbers));
    });
    replacer.addReplacement([&](IntegerAttr number) -> Attribute {
      return number.getType().isIndex() && number.getInt() == from
                 ? IntegerAttr::get(number.getType(), to)
                 : number;
    });
  }
  reshapeAll(module, reshape, replacer);
  return true;
}

void shrink::shrinkSizes(ModuleOp module, Edits &edits) {
  std::set<int64_t, std::greater<>> sizes;
  for (const Shape &shape : listShapes(module))
    sizes.insert(shape.begin(), shape.end());
  // A size of one would often trade the fault for one of unit dimensions.
  for (int64_t size : sizes)
    for (int64_t smaller : std::set<int64_t>{2, size / 2})
      if (smaller >= 2 && smaller < size)
        for (bool withNumbers : {true, false})
          edits.push_back(
              [=] { return replaceSize(module, size, smaller, withNumbers); });
}

/// Takes `dimension` out of the maps of the operands that have `shape`, and
/// then the loops that no map uses.
static void dropFromMaps(Operation *op, ArrayRef<int64_t> shape,
                         unsigned dimension) {
  auto stored = op->getAttrOfType<ArrayAttr>("indexing_maps"),
       iterators = op->getAttrOfType<ArrayAttr>("iterator_types");
  if (!stored || !iterators || !op->isRegistered())
    return;
  SmallVector<AffineMap> maps(stored.getAsValueRange<AffineMapAttr>());
  for (auto [map, type] : llvm::zip(maps, op->getOperandTypes()))
    if (auto shaped = dyn_cast<ShapedType>(type);
        shaped && shaped.hasRank() && shaped.getShape() == shape)
      map = map.dropResult(dimension);
  llvm::SmallBitVector unused = getUnusedDimsBitVector(maps);
  SmallVector<Attribute> kept;
  for (auto [loop, iterator] : llvm::enumerate(iterators))
    if (!unused[loop])
      kept.push_back(iterator);
  Builder builder(op);
  op->setAttr("indexing_maps",
              builder.getAffineMapArrayAttr(compressUnusedDims(maps)));
  op->setAttr("iterator_types", builder.getArrayAttr(kept));
}

void shrink::dropUnitDimensions(ModuleOp module, Edits &edits) {
  for (const Shape &shape : listShapes(module))
    for (unsigned dimension : llvm::seq(shape.size())) {
      if (shape[dimension] != 1 || shape.size() == 1)
        continue;
      edits.push_back([=]() mutable {
        module.walk([&](Operation *op) { dropFromMaps(op, shape, dimension); });
        Shape smaller = shape;
        smaller.erase(smaller.begin() + dimension);
        AttrTypeReplacer replacer;
        reshapeAll(
            module,
            [&](ArrayRef<int64_t> sizes) {
              return sizes == ArrayRef(shape) ? smaller : sizes.vec();
            },
            replacer);
        return true;
      });
    }
}
