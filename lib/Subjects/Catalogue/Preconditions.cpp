//===- Preconditions.cpp - What stock passes ask of their input -----------===//

#include "lib/Subjects/Catalogue/Catalogue.h"
#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace regionfuzz;

/// The overview of MLIR's page on bufferization puts the hoisting and the
/// promotion of buffers before deallocation.
StringRef regionfuzz::findDeallocation(ModuleOp module) {
  WalkResult search = module.walk([](Operation *op) {
    return WalkResult(failure(llvm::is_contained(
        {"memref.dealloc", "memref.realloc", "bufferization.dealloc"},
        op->getName().getStringRef())));
  });
  return search.wasInterrupted() ? "the case already frees buffers" : "";
}

/// Returns whether the buffer of `dealloc`, or a view of it, is used later in
/// the same block.
static bool comesEarly(memref::DeallocOp dealloc) {
  llvm::SetVector<Value> aliases;
  aliases.insert(dealloc.getMemref());
  for (size_t index = 0; index < aliases.size(); ++index) {
    Value alias = aliases[index];
    if (auto view = alias.getDefiningOp<ViewLikeOpInterface>())
      aliases.insert(view.getViewSource());
    for (Operation *user : alias.getUsers()) {
      Operation *sibling = dealloc->getBlock()->findAncestorOpInBlock(*user);
      if (sibling && dealloc->isBeforeInBlock(sibling))
        return true;
      if (isa<ViewLikeOpInterface, arith::SelectOp>(user))
        aliases.insert(user->getResult(0));
    }
  }
  return false;
}

/// The pass's description expects the output of the deallocation pipeline,
/// which frees no buffer before its last use.
StringRef regionfuzz::findEarlyDeallocation(ModuleOp module) {
  WalkResult search = module.walk([](memref::DeallocOp dealloc) {
    return WalkResult(failure(comesEarly(dealloc)));
  });
  return search.wasInterrupted() ? "a buffer is used after it is freed" : "";
}

/// The description of affine.parallel leaves the order of a reduction open, so
/// whoever asks for one of floats accepts another rounding.
StringRef regionfuzz::findFloatReduction(ModuleOp module) {
  WalkResult search = module.walk([](affine::AffineForOp loop) {
    return WalkResult(
        failure(llvm::any_of(loop.getRegionIterArgs(), [](Value total) {
          return total.hasOneUse() &&
                 isa<arith::AddFOp, arith::MulFOp>(*total.user_begin());
        })));
  });
  return search.wasInterrupted()
             ? "a reduction of floats may round otherwise in parallel"
             : "";
}

/// Whether `layout` puts a 64-bit integer within `record`, or within an array
/// of such structs, at an offset that is no multiple of eight.
static bool misalignsInteger(LLVM::LLVMStructType record,
                             const DataLayout &layout) {
  auto holdsWideInteger = [](Type type) {
    return type
        .walk([](IntegerType integer) {
          return WalkResult(failure(integer.getWidth() >= 64));
        })
        .wasInterrupted();
  };
  if (record.isOpaque() || record.isPacked() ||
      llvm::none_of(record.getBody(), holdsWideInteger))
    return false;
  uint64_t offset = 0;
  for (Type field : record.getBody()) {
    offset = llvm::alignTo(offset, layout.getTypeABIAlignment(field));
    if (offset % 8 != 0 && holdsWideInteger(field))
      return true;
    offset += layout.getTypeSize(field).getKnownMinValue();
  }
  return layout.getTypeSize(record).getKnownMinValue() % 8 != 0;
}

/// MLIR's default data layout aligns an i64 to four bytes. The targets that the
/// interpreter follows align it to eight.
StringRef regionfuzz::findOpenStructLayout(ModuleOp module) {
  WalkResult search = module.walk([](Operation *op) {
    return op->getAttrDictionary().walk([&](LLVM::LLVMStructType record) {
      return WalkResult(
          failure(misalignsInteger(record, DataLayout::closest(op))));
    });
  });
  return search.wasInterrupted()
             ? "the layout of a struct depends on the target"
             : "";
}

/// Its description gives a NaN no integer, and its folder and its lowering
/// choose different ones. A folder can make a NaN of an infinity.
StringRef regionfuzz::findCastOfNaN(ModuleOp module) {
  bool castsToInteger = false, isFinite = true;
  module.walk([&](Operation *op) {
    castsToInteger |= op->getName().getStringRef() == "tosa.cast" &&
                      isa<FloatType>(getElementTypeOrSelf(op->getOperand(0))) &&
                      getElementTypeOrSelf(op->getResult(0)).isInteger();
    if (DenseFPElementsAttr data; matchPattern(op, m_Constant(&data)))
      isFinite &= llvm::all_of(data, std::mem_fn(&APFloat::isFinite));
  });
  return castsToInteger && !isFinite ? "tosa.cast may get a constant NaN" : "";
}
