//===- Views.cpp - Rewrites of memrefs and their views --------------------===//

#include "bench/mutants/Mutants.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mutants;

namespace {
/// Turns indices into a view into those into its source.
struct IndexMapper {
  using Indices = std::optional<SmallVector<Value>>;

  Value get(OpFoldResult number) {
    return getValueOrCreateConstantIndexOp(builder, loc, number);
  }
  Value get(int64_t number) { return get(builder.getIndexAttr(number)); }
  Value addProduct(Value sum, Value lhs, Value rhs) {
    return arith::AddIOp::create(builder, loc, sum,
                                 arith::MulIOp::create(builder, loc, lhs, rhs));
  }

  Indices map(memref::SubViewOp view);
  Indices map(memref::ExpandShapeOp view);
  Indices map(memref::CollapseShapeOp view);
  Indices map(memref::TransposeOp view);
  Indices map(memref::CastOp view);

  OpBuilder &builder;
  Location loc;
  ValueRange indices;
};
} // namespace

IndexMapper::Indices IndexMapper::map(memref::SubViewOp view) {
  if (!guard("subview-stride", view.hasUnitStride()))
    return std::nullopt;
  // Any choice of the dimensions of size 1 gives the same element.
  int64_t toDrop = view.getSourceType().getRank() - view.getType().getRank();
  SmallVector<Value> mapped;
  size_t next = 0;
  for (auto [offset, size] :
       llvm::zip(view.getMixedOffsets(), view.getStaticSizes())) {
    bool isDropped = toDrop > 0 &&
                     (next == indices.size() ||
                      guard("subview-dropped-dims",
                            size == 1 && view.getType().getDimSize(next) != 1));
    toDrop -= isDropped;
    mapped.push_back(isDropped
                         ? get(offset)
                         : addProduct(get(offset), indices[next++], get(1)));
  }
  return mapped;
}

IndexMapper::Indices IndexMapper::map(memref::ExpandShapeOp view) {
  SmallVector<OpFoldResult> sizes = getMixedValues(
      view.getStaticOutputShape(), view.getOutputShape(), builder.getContext());
  SmallVector<Value> mapped;
  for (const ReassociationIndices &group : view.getReassociationIndices()) {
    Value index = get(0);
    for (int64_t dim : group) {
      int64_t sized = isMutant("expand-group-start") ? dim - group[0] : dim;
      if (isMutant("expand-long-group"))
        sized = group.back();
      index = addProduct(indices[dim], index, get(sizes[sized]));
    }
    mapped.push_back(index);
  }
  return mapped;
}

IndexMapper::Indices IndexMapper::map(memref::CollapseShapeOp view) {
  ArrayRef<int64_t> shape = view.getSrcType().getShape();
  if (indices.empty() || llvm::is_contained(shape, 0) ||
      !guard("collapse-dynamic", view.getSrcType().hasStaticShape()))
    return std::nullopt;
  SmallVector<Value> mapped(shape.size());
  for (auto [group, index] :
       llvm::zip(view.getReassociationIndices(), indices)) {
    Value rest = index;
    for (int64_t dim : llvm::reverse(group)) {
      Value size = get(shape[dim]);
      mapped[dim] = arith::RemUIOp::create(builder, loc, rest, size);
      rest = arith::DivUIOp::create(
          builder, loc, isMutant("collapse-long-group") ? index : rest, size);
    }
  }
  return mapped;
}

IndexMapper::Indices IndexMapper::map(memref::TransposeOp view) {
  AffineMap permutation = view.getPermutation();
  if (indices.empty())
    return std::nullopt;
  if (!isMutant("transpose-inverse"))
    permutation = inversePermutation(permutation);
  return applyPermutationMap<Value>(permutation, llvm::to_vector(indices));
}

IndexMapper::Indices IndexMapper::map(memref::CastOp view) {
  if (!guard("cast-unranked", isa<MemRefType>(view.getSource().getType())))
    return std::nullopt;
  return llvm::to_vector(indices);
}

template <typename Access>
static LogicalResult accessSource(Access access, PatternRewriter &rewriter) {
  Operation *view = access.getMemRef().getDefiningOp();
  if (!view)
    return failure();
  IndexMapper mapper = {rewriter, access.getLoc(), access.getIndices()};
  IndexMapper::Indices indices =
      llvm::TypeSwitch<Operation *, IndexMapper::Indices>(view)
          .Case<memref::SubViewOp, memref::ExpandShapeOp,
                memref::CollapseShapeOp, memref::TransposeOp, memref::CastOp>(
              [&](auto typed) { return mapper.map(typed); })
          .Default([](Operation *) { return std::nullopt; });
  if (!indices)
    return failure();
  rewriter.modifyOpInPlace(access, [&] {
    access.getMemrefMutable().assign(view->getOperand(0));
    access.getIndicesMutable().assign(*indices);
  });
  return success();
}

static LogicalResult foldDimOfSubView(memref::DimOp dim,
                                      PatternRewriter &rewriter) {
  auto view = dim.getSource().getDefiningOp<memref::SubViewOp>();
  std::optional<int64_t> index = dim.getConstantIndex();
  if (!view || !index || *index < 0 || *index >= view.getType().getRank() ||
      !guard("dim-rank-reduced",
             view.getType().getRank() == view.getSourceType().getRank()))
    return failure();
  return replace(rewriter, dim,
                 getValueOrCreateConstantIndexOp(rewriter, dim.getLoc(),
                                                 view.getMixedSizes()[*index]));
}

static LogicalResult forwardStore(memref::LoadOp load,
                                  PatternRewriter &rewriter) {
  for (Operation *op = load->getPrevNode(); op; op = op->getPrevNode()) {
    auto store = dyn_cast<memref::StoreOp>(op);
    if (store && store.getMemRef() == load.getMemRef()) {
      if (llvm::equal(store.getIndices(), load.getIndices()))
        return replace(rewriter, load, store.getValue());
      if (!isMutant("forward-past-other-index"))
        break;
    } else if (store ? !isMutant("forward-past-other-buffer")
                     : !isMemoryEffectFree(op) && !isa<memref::LoadOp>(op) &&
                           !(isMutant("forward-past-region") &&
                             op->getNumRegions() != 0)) {
      break;
    }
  }
  return failure();
}

static LogicalResult eraseOverwritten(memref::StoreOp store,
                                      PatternRewriter &rewriter) {
  for (Operation *op = store->getNextNode(); op; op = op->getNextNode()) {
    if (auto later = dyn_cast<memref::StoreOp>(op);
        later && later.getMemRef() == store.getMemRef() &&
        llvm::equal(later.getIndices(), store.getIndices()))
      return replace(rewriter, store, {});
    auto load = dyn_cast<memref::LoadOp>(op);
    if (load ? load.getMemRef() == store.getMemRef() ||
                   !isMutant("overwritten-read-by-alias")
             : !isPure(op) || op->getNumRegions() != 0)
      break;
  }
  return failure();
}

static LogicalResult eraseCopyInPlace(memref::CopyOp copy,
                                      PatternRewriter &rewriter) {
  auto from = copy.getSource().getDefiningOp<memref::SubViewOp>(),
       to = copy.getTarget().getDefiningOp<memref::SubViewOp>();
  if (!from || !to || from.getSource() != to.getSource() ||
      from.getMixedSizes() != to.getMixedSizes() ||
      from.getMixedStrides() != to.getMixedStrides() ||
      !guard("copy-offsets", from.getMixedOffsets() == to.getMixedOffsets()))
    return failure();
  return replace(rewriter, copy, {});
}

void mutants::addViewPatterns(RewritePatternSet &patterns) {
  patterns.add(forwardStore).add(eraseOverwritten).add(eraseCopyInPlace);
  patterns.add(accessSource<memref::LoadOp>).add(accessSource<memref::StoreOp>);
  patterns.add(foldDimOfSubView);
}
