//===- StockCatalogue.cpp - The stock passes under test -------------------===//

#include "lib/Subjects/StockPasses.h"

using namespace mlir;
using namespace regionfuzz;

/// The overview of MLIR's page on bufferization puts the hoisting and the
/// promotion of buffers before deallocation.
static StringRef findDeallocation(ModuleOp module) {
  WalkResult search =
      module.walk([](memref::DeallocOp) { return WalkResult::interrupt(); });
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
static StringRef findEarlyDeallocation(ModuleOp module) {
  WalkResult search = module.walk([](memref::DeallocOp dealloc) {
    return WalkResult(failure(comesEarly(dealloc)));
  });
  return search.wasInterrupted() ? "a buffer is used after it is freed" : "";
}

/// No description says so, but the lowering has no valid result otherwise: it
/// needs a parent that may have several blocks.
static StringRef findOpThatCannotBranch(ModuleOp module) {
  WalkResult search = module.walk([](Operation *op) {
    Operation *parent = op->getParentOp();
    return WalkResult(
        failure(parent && op->getNumRegions() != 0 &&
                isa_and_nonnull<scf::SCFDialect>(op->getDialect()) &&
                !isa_and_nonnull<scf::SCFDialect>(parent->getDialect()) &&
                (parent->hasTrait<OpTrait::SingleBlock>() ||
                 isa<memref::AllocaScopeOp>(parent))));
  });
  return search.wasInterrupted() ? "an scf op lies in an op of one block" : "";
}

bool regionfuzz::freesBuffers(StringRef pass, bool wereFreed) {
  // These two promise it in their descriptions.
  if (pass == "ownership-based-buffer-deallocation" ||
      pass == "buffer-deallocation-pipeline")
    return true;
  // These are meant to follow them. Any other pass may allocate.
  return wereFreed &&
         llvm::is_contained({"buffer-deallocation-simplification",
                             "bufferization-lower-deallocations",
                             "convert-bufferization-to-memref", "canonicalize",
                             "cse", "optimize-allocation-liveness"},
                            pass);
}

ArrayRef<StockPass> regionfuzz::getStockPasses() {
  using Shapes = std::vector<std::string>;
  static const Shapes affineNests = {"affine-nest", "stencil", "affine.for"};
  static const Shapes ranges = {"ranges", "ranges",  "ranges",    "arith",
                                "index",  "scf.for", "scf.while", "cf-loop"};
  static const Shapes heapBuffers = {"loop-buffer", "loop-buffer",
                                     "escaping-buffer", "carried-buffer"};
  static const Shapes views = {"views", "views", "memref.dim"};
  static constexpr Promises hoists = {.pureMotion = true,
                                      .hoistsInvariants = true};
  static const StockPass rows[] = {
      // Any dialect.
      {.name = "canonicalize",
       .options = {{"", "top-down=false"},
                   {"", "", "region-simplify=aggressive",
                    "region-simplify=disabled"}},
       .weight = 12,
       .ownsFolds = true},
      {.name = "control-flow-sink",
       .shapes = {"sinkable"},
       .promises = {.pureMotion = true}},
      {.name = "cse", .shapes = {"repeat", "repeat", "memref", "scf.if"}},
      {.name = "duplicate-function-elimination", .shapes = {"twin-functions"}},
      {.name = "inline",
       .options = {{"", "default-pipeline=''"}},
       .shapes = {"func.call", "func.call", "recursion"}},
      {.name = "loop-invariant-code-motion",
       .shapes = {"invariants", "guarded", "scf.for"},
       .promises = hoists},
      {.name = "loop-invariant-subset-hoisting", .shapes = {"subset-loop"}},
      {.name = "mem2reg",
       .options = {{"", "region-simplify=false"}},
       .shapes = {"slot"}},
      {.name = "remove-dead-values", .options = {{"", "canonicalize=false"}}},
      {.name = "sccp"},
      {.name = "sroa", .shapes = {"slot"}},
      {.name = "symbol-dce", .shapes = {"uncalled-function"}},

      // arith.
      {.name = "arith-expand",
       .shapes = {"arith.ceildivsi", "arith.floordivsi", "arith.ceildivui",
                  "arith.minsi", "float"}},
      {.name = "arith-int-range-narrowing",
       .options = {{"int-bitwidths-supported=8",
                    "int-bitwidths-supported=8,16,32",
                    "int-bitwidths-supported=16",
                    "int-bitwidths-supported=32"}},
       .shapes = ranges},
      {.name = "arith-unsigned-when-equivalent", .shapes = ranges},
      {.name = "int-range-optimizations", .shapes = ranges},

      // scf and cf.
      {.name = "convert-scf-to-cf",
       .shapes = {"scf", "parallel"},
       .findUnmetPrecondition = findOpThatCannotBranch},
      {.name = "lift-cf-to-scf", .shapes = {"cf"}},
      {.name = "scf-for-loop-canonicalization", .shapes = {"tile-size"}},
      {.name = "scf-for-loop-peeling",
       .options = {{"", "", "peel-front=true", "skip-partial=false"}},
       .shapes = {"tile-size", "strided-loop"}},
      {.name = "scf-for-loop-range-folding", .shapes = {"scaled-counter"}},
      {.name = "scf-for-loop-specialization", .shapes = {"capped-loop"}},
      {.name = "scf-for-to-while", .shapes = {"scf.for"}},
      {.name = "scf-forall-to-for",
       .shapes = {"scf.forall", "scf.forall", "shared-output"}},
      {.name = "scf-forall-to-parallel", .shapes = {"scf.forall"}},
      {.name = "scf-parallel-for-to-nested-fors", .shapes = {"scf.parallel"}},
      {.name = "scf-parallel-loop-fusion", .shapes = {"adjacent-parallel"}},
      {.name = "scf-parallel-loop-specialization",
       .shapes = {"capped-parallel"}},
      {.name = "scf-parallel-loop-tiling",
       .options = {{"parallel-loop-tile-sizes=2", "parallel-loop-tile-sizes=4",
                    "parallel-loop-tile-sizes=3,2",
                    "parallel-loop-tile-sizes=1,4,2"},
                   {"", "no-min-max-bounds=true"}},
       .shapes = {"scf.parallel"}},

      // affine.
      {.name = "affine-data-copy-generate",
       .options = {{"generate-dma=false"},
                   {"fast-mem-space=0", ""},
                   {"", "fast-mem-capacity=1"}},
       .shapes = {"affine-nest", "stencil", "producer-consumer"}},
      {.name = "affine-expand-index-ops", .shapes = {"index-split"}},
      {.name = "affine-expand-index-ops-as-affine", .shapes = {"index-split"}},
      {.name = "affine-fold-memref-alias-ops", .shapes = {"affine-views"}},
      {.name = "affine-loop-coalescing", .shapes = {"affine-nest", "scf-nest"}},
      {.name = "affine-loop-fusion",
       .options = {{"", "", "mode=producer", "mode=sibling"},
                   {"", "maximal=true", "compute-tolerance=10"}},
       .shapes = {"producer-consumer", "producer-consumer", "siblings"}},
      {.name = "affine-loop-invariant-code-motion",
       .shapes = {"affine-invariants", "affine-invariants", "affine-nest"},
       .promises = hoists},
      {.name = "affine-loop-normalize",
       .options = {{"", "promote-single-iter=true"}},
       .shapes = {"affine.for", "affine-nest", "affine.parallel"}},
      {.name = "affine-loop-tile",
       .options = {{"tile-size=2", "tile-size=3", "tile-sizes=2,3", ""},
                   {"", "", "separate=true"}},
       .shapes = affineNests},
      {.name = "affine-loop-unroll",
       .options = {{"", "unroll-factor=2", "unroll-factor=3",
                    "unroll-factor=-1"},
                   {"", "", "cleanup-unroll=true", "unroll-up-to-factor=true",
                    "unroll-num-reps=2"}},
       .shapes = affineNests},
      {.name = "affine-loop-unroll-jam",
       .options = {{"unroll-jam-factor=2", "unroll-jam-factor=2",
                    "unroll-jam-factor=3", ""}},
       .shapes = {"leading-nest"}},
      {.name = "affine-parallelize",
       .options = {{"", "parallel-reductions=true"}, {"", "", "max-nested=1"}},
       .shapes = {"affine-nest", "stencil", "siblings"}},
      {.name = "affine-raise-from-memref", .shapes = {"raisable"}},
      {.name = "affine-scalrep",
       .shapes = {"forwardable", "forwardable", "stencil",
                  "producer-consumer"}},
      {.name = "affine-simplify-min-max",
       .shapes = {"affine-chain", "tile-size"}},
      {.name = "affine-simplify-structures",
       .shapes = {"affine-chain", "affine.if", "affine-nest"}},
      {.name = "lower-affine", .shapes = {"affine"}},

      // memref and tensor.
      {.name = "buffer-hoisting",
       .shapes = {"escaping-buffer"},
       .findUnmetPrecondition = findDeallocation},
      {.name = "buffer-loop-hoisting",
       .shapes = heapBuffers,
       .findUnmetPrecondition = findDeallocation},
      {.name = "expand-strided-metadata", .shapes = views},
      {.name = "flatten-memref", .shapes = {"views", "scf-nest"}},
      {.name = "fold-memref-alias-ops", .shapes = views},
      {.name = "fold-tensor-subset-ops", .shapes = {"tensor-slice"}},
      {.name = "normalize-memrefs", .shapes = {"mapped-buffer"}},
      {.name = "optimize-allocation-liveness",
       .shapes = {"late-free", "late-free", "memref.alloc"},
       .findUnmetPrecondition = findEarlyDeallocation},
      {.name = "promote-buffers-to-stack",
       .options = {{"", "max-alloc-size-in-bytes=64"}},
       .shapes = heapBuffers,
       .findUnmetPrecondition = findDeallocation},
  };
  return rows;
}
