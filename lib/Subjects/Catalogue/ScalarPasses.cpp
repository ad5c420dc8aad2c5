//===- ScalarPasses.cpp - The stock passes under test ---------------------===//

#include "lib/Subjects/Catalogue/Catalogue.h"

using namespace mlir;
using namespace regionfuzz;

ArrayRef<PassRow> regionfuzz::getStockRows() {
  static const std::vector<PassRow> rows = [] {
    std::vector<PassRow> all;
    for (auto listRows : {listUnreachedRows, listScalarRows, listStructuredRows,
                          listLoweringRows})
      llvm::append_range(all, listRows());
    llvm::append_range(all, getTestPassRows());
    return all;
  }();
  return rows;
}

std::vector<PassRow> regionfuzz::listUnreachedRows() {
  auto lack = [](StringRef glob, StringRef input) {
    return PassRow{.name = glob.str(),
                   .outOfReach = "no case has " + input.str()};
  };
  return {
      lack("{acc-*,*openacc*,offload-*}", "OpenACC"),
      lack("{amdgpu-*,*-to-amdgpu,convert-amdgpu-*}", "ops for AMD's GPUs"),
      lack("{arm-*,*-arm-*,*-to-amx}", "ops for matrix units"),
      lack("{nvgpu-*,convert-nvgpu-*,convert-nvvm-*,convert-vector-to-gpu}",
           "ops for NVIDIA's GPUs"),
      lack("{xegpu-*,*-to-xegpu,convert-xegpu-*,*-xevm-*,*-to-xevm}",
           "ops for Intel's GPUs"),
      lack("{gpu-eliminate-barriers,convert-gpu-to-spirv,spirv-*,decorate-*}",
           "such kernels"),
      lack("{omp-*,lower-host-to-llvm}", "offloading"),
      lack("{*sparse*,*sparsification,pre-sparsification-*}", "sparse tensors"),
      lack("tosa-*", "such ops of TOSA"),
      lack("*quant*", "quantized types"),
      lack("*shard*", "sharding"),
      lack("{*shape-constraints,*shape-to-*,outline-shape-*}",
           "the shape dialect"),
      lack("{mlprogram-*,convert-pdl-*}", "its dialect"),
      lack("llvm-target-to-*", "a target attribute"),
      lack("async-func-to-*", "async.func"),
      {.name = "test-*", .outOfReach = "it serves MLIR's own tests"},
      {.name = "transform-*", .outOfReach = "it works on scripts"},
      {.name = "{print-*,view-op-graph,snapshot-op-locations,strip-debuginfo,"
               "ensure-debug-info-*}",
       .outOfReach = "it prints, or changes only locations"},
      {.name = "{composite-fixed-point-pass,gpu-module-to-binary}",
       .outOfReach = "it runs other passes or programs"},
  };
}

std::vector<PassRow> regionfuzz::listScalarRows() {
  using Shapes = std::vector<std::string>;
  const Shapes affineNests = {"affine-nest", "stencil", "affine.for"};
  const Shapes ranges = {"ranges", "ranges",  "ranges",    "arith",
                         "index",  "scf.for", "scf.while", "cf-loop"};
  const Shapes heapBuffers = {"loop-buffer", "loop-buffer", "escaping-buffer",
                              "carried-buffer"};
  const Shapes views = {"views", "views", "memref.dim"};
  const Shapes accesses = {"views",
                           "views",
                           "views",
                           "scf-nest",
                           "vector.load",
                           "vector.store",
                           "vector.maskedload",
                           "vector.maskedstore",
                           "transfer-update"};
  // A share of the cases is lowered first.
  std::vector<std::string> atTimesLowered(19);
  atTimesLowered.push_back(llvmLowering.str());
  constexpr Promises hoists = {.pureMotion = true, .hoistsInvariants = true};
  return {
      // Any dialect.
      {.name = canonicalizerName.str(),
       .options = {{"", "top-down=false"},
                   {"", "", "region-simplify=aggressive",
                    "region-simplify=disabled"}},
       .after = atTimesLowered,
       .keepsBuffersFreed = true,
       .weight = 12,
       .ownsFolds = true},
      {.name = "control-flow-sink",
       .shapes = {"sinkable"},
       .promises = {.pureMotion = true}},
      {.name = "cse",
       .shapes = {"repeat", "repeat", "memref", "scf.if"},
       .keepsBuffersFreed = true},
      {.name = "duplicate-function-elimination", .shapes = {"twin-functions"}},
      {.name = "inline",
       .options = {{"", "", "default-pipeline=''", "default-pipeline=''",
                    "op-pipelines=func.func(cse)"}},
       .shapes = {"func.call", "func.call", "recursion"},
       .after = atTimesLowered},
      {.name = "loop-invariant-code-motion",
       .shapes = {"invariants", "guarded", "scf.for"},
       .promises = hoists},
      {.name = "loop-invariant-subset-hoisting", .shapes = {"subset-loop"}},
      {.name = "mem2reg",
       .options = {{"", "region-simplify=false"}},
       .shapes = {"slot", "llvm-slot"},
       .after = atTimesLowered,
       .findUnmetPrecondition = findOpenStructLayout,
       .alwaysOwesValidIR = true},
      {.name = "remove-dead-values", .options = {{"", "canonicalize=false"}}},
      {.name = "sccp"},
      {.name = "sroa",
       .shapes = {"slot", "llvm-slot"},
       .after = atTimesLowered,
       .findUnmetPrecondition = findOpenStructLayout,
       .alwaysOwesValidIR = true},
      {.name = "symbol-dce", .shapes = {"uncalled-function"}},
      {.name = "symbol-privatize",
       .options = {{"", "exclude=f0"}},
       .meaning = PassRow::Meaning::Changed},
      {.name = "generate-runtime-verification",
       .options = {{"", "verbose-level=0"}},
       .shapes = {"memref", "views", "tensor", "linalg", "linalg", "linalg"},
       .weight = 3},

      // arith.
      {.name = "arith-expand",
       .shapes = {"arith.ceildivsi", "arith.floordivsi", "arith.ceildivui",
                  "arith.minsi", "float", "float-widths"}},
      {.name = "arith-int-range-narrowing",
       .options = {{"int-bitwidths-supported=8",
                    "int-bitwidths-supported=8,16,32",
                    "int-bitwidths-supported=16",
                    "int-bitwidths-supported=32"}},
       .shapes = ranges},
      {.name = "arith-unsigned-when-equivalent", .shapes = ranges},
      {.name = "int-range-optimizations", .shapes = ranges},
      {.name = "arith-emulate-wide-int",
       .options = {{"", "widest-int-supported=16", "widest-int-supported=8"}},
       .shapes = {"arith"},
       .isLowering = true},
      {.name = "memref-emulate-wide-int",
       .options = {{"", "widest-int-supported=16", "widest-int-supported=8"}},
       .shapes = {"memref.alloc"},
       .isLowering = true},
      {.name = "arith-emulate-unsupported-floats",
       .options = {{"source-types=f16,bf16 target-type=f32",
                    "source-types=f32 target-type=f64"}},
       .shapes = {"float"}},

      // scf and cf.
      {.name = "convert-scf-to-cf", .shapes = {"scf", "parallel"}},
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
      {.name = "test-scf-parallel-loop-collapsing",
       .options = {{"collapsed-indices-0=0,1", "collapsed-indices-0=1,0",
                    "collapsed-indices-0=1 collapsed-indices-1=0",
                    "collapsed-indices-0=0,2 collapsed-indices-1=1"}},
       .undrawn = {"*"},
       .shapes = {"scf.parallel"}},

      // affine.
      {.name = "affine-data-copy-generate",
       .options = {{"generate-dma=false"},
                   {"fast-mem-space=0", ""},
                   {"", "fast-mem-capacity=1"}},
       // Cases have their buffers in the default space.
       .undrawn = {"slow-mem-space"},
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
       .shapes = {"affine-nest", "stencil", "siblings"},
       .findUnmetPrecondition = findFloatReduction,
       .alwaysOwesValidIR = true},
      {.name = "affine-pipeline-data-transfer",
       .shapes = {"affine-nest", "stencil"},
       .after = {"affine-loop-tile{tile-size=2},affine-data-copy-generate{"
                 "generate-dma skip-non-unit-stride-loops}"}},
      {.name = "affine-raise-from-memref", .shapes = {"raisable"}},
      {.name = "affine-scalrep",
       .shapes = {"forwardable", "forwardable", "stencil",
                  "producer-consumer"}},
      {.name = "affine-simplify-min-max",
       .shapes = {"affine-chain", "tile-size"}},
      {.name = "affine-simplify-structures",
       .shapes = {"affine-chain", "affine.if", "affine-nest"}},
      {.name = "affine-super-vectorize",
       .options = {{"virtual-vector-size=2", "virtual-vector-size=4",
                    "virtual-vector-size=4 vectorize-reductions",
                    "virtual-vector-size=2,4"}},
       .shapes = {"affine-nest", "stencil", "siblings", "producer-consumer"}},
      {.name = "lower-affine", .shapes = {"affine"}},

      // memref.
      {.name = "buffer-hoisting",
       .shapes = {"escaping-buffer"},
       .findUnmetPrecondition = findDeallocation},
      {.name = "buffer-loop-hoisting",
       .shapes = heapBuffers,
       .findUnmetPrecondition = findDeallocation},
      {.name = "expand-strided-metadata", .shapes = views},
      {.name = "flatten-memref", .shapes = accesses},
      {.name = "fold-memref-alias-ops", .shapes = accesses},
      {.name = "normalize-memrefs", .shapes = {"mapped-buffer"}},
      {.name = "optimize-allocation-liveness",
       .shapes = {"late-free", "late-free", "memref.alloc"},
       .findUnmetPrecondition = findEarlyDeallocation,
       .keepsBuffersFreed = true},
      {.name = "promote-buffers-to-stack",
       .options = {{"", "max-alloc-size-in-bytes=64"}},
       .shapes = heapBuffers,
       .findUnmetPrecondition = findDeallocation},
  };
}
