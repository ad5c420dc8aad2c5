//===- TestPasses.cpp - Patterns that only test passes run ----------------===//
//
// Many sets of patterns are offered to compilers as C++ functions, and are in
// no pass or transform step. MLIR's own tests reach them through these passes.
//
//===----------------------------------------------------------------------===//

#include "lib/Subjects/Catalogue/Catalogue.h"

using namespace regionfuzz;
using Names = std::vector<std::string>;

static PassRow on(std::string name, Names shapes, Names options = {""},
                  Names after = {}) {
  return {.name = "test-" + std::move(name),
          .options = {std::move(options)},
          .shapes = std::move(shapes),
          .profile = "structured",
          .after = std::move(after)};
}

/// The options of `row` choose among sets of patterns, so no others are drawn.
static PassRow withSets(PassRow row) {
  row.undrawn = {"*"};
  row.weight = (row.options.front().size() + 1) / 2;
  return row;
}

static PassRow onScalars(PassRow row) {
  row.profile = "scalar";
  return row;
}

static std::vector<PassRow> listLinalgRows() {
  const Names linalg = {"linalg"},
              reshapes = {"linalg-chain", "reshaped-neighbour"};
  const Names generalized = {"", "linalg-generalize-named-ops"};
  PassRow transforms = withSets(on(
      "linalg-transform-patterns",
      {"linalg", "packed-neighbour", "sliced-result"},
      {"test-bubble-up-extract-slice-op-pattern", "test-decompose-linalg-pack",
       "test-decompose-tensor-unpack", "test-erase-unused-operands-and-results",
       "test-fold-into-pack-and-unpack", "test-simplify-pack-unpack-patterns",
       "test-swap-extract-slice-with-fill-pattern",
       "test-swap-subtensor-padtensor"}));
  // The first rounds in another way, and the second takes the caller's word
  // that a buffer serves only one transfer.
  transforms.changesMeaningWith = {
      "test-*winograd*", "test-vector-transfer-forwarding-patterns=true",
      "test-patterns=true"};
  return {
      on("linalg-data-layout-propagation", {"packed-neighbour"}, {""},
         generalized),
      on("linalg-decompose-ops", linalg, {"", "remove-dead-args-and-results"},
         generalized),
      on("linalg-drop-unit-dims", linalg, {""}, generalized),
      withSets(on("linalg-elementwise-fusion-patterns", reshapes,
                  {"fuse-generic-ops", "fuse-multiuse-producer",
                   "fuse-with-reshape-by-collapsing",
                   "fuse-with-reshape-by-expansion",
                   "collapse-dimensions-control=0,1",
                   "collapse-dimensions-control=1,2"},
                  generalized)),
      on("linalg-greedy-fusion", {"sliced-result", "tiled-loop"}),
      on("linalg-pad-fusion", {"sliced-result"}, {""}, generalized),
      on("linalg-rank-reduce-contraction-ops",
         {"linalg.matmul", "linalg-contraction"}),
      transforms,
      withSets(
          on("tensor-transform-patterns", {"tensor", "sliced-result"},
             {"test-expand-shape-bubbling", "test-fold-constant-extract-slice",
              "test-fold-extract-from-collapse-shape",
              "test-rewrite-extract-slice-from-collapse-shape",
              ("test-rewrite-extract-slice-from-collapse-shape "
               "use-foreach")})),
  };
}

static std::vector<PassRow> listVectorRows() {
  const Names vector = {"vector"},
              transfers = {"vector.transfer_read", "vector.transfer_write",
                           "transfer-update", "vector"};
  const Names widths = {"", "target-vector-bitwidth=64",
                        "target-vector-bitwidth=128"};
  PassRow unrolling = on("vector-unrolling-patterns", vector);
  unrolling.weight = 3;
  // It must be a permutation of the loops.
  unrolling.undrawn = {"unroll-order"};
  PassRow linearizing = on("vector-linearize", vector);
  linearizing.weight = 2;
  return {
      unrolling,
      linearizing,
      on("bit-width-constrained-vector-linearize", vector, widths),
      on("scalar-vector-transfer-lowering", transfers),
      on("vector-break-down-bitcast", {"vector.bitcast"}),
      on("vector-break-down-reduction-patterns", {"vector.reduction"}),
      on("vector-chained-reduction-folding-patterns", {"vector.reduction"}),
      on("vector-contraction-prepare-for-mmt-lowering", {"vector.contract"}),
      on("vector-emulate-masked-load-store",
         {"vector.maskedload", "vector.maskedstore"}),
      on("vector-extract-strided-slice-lowering",
         {"vector.extract_strided_slice"}),
      on("vector-gather-lowering", {"vector.gather"}),
      on("vector-shuffle-lowering", {"vector.shuffle"}),
      on("vector-to-vector-lowering", {"vector", "bitcast-neighbour"}),
      on("vector-transfer-flatten-patterns", transfers, widths),
      on("vector-transfer-unrolling-patterns", transfers),
      on("vector-transferop-opt", transfers),
      withSets(on("vector-warp-distribute", {"distributed-vectors"},
                  {"propagate-distribution", "distribute-transfer-write",
                   "propagate-distribution distribute-transfer-write",
                   "hoist-uniform", "rewrite-warp-ops-to-scf-if"})),
  };
}

/// The archives register these along with those that we want.
static std::vector<PassRow> listIdleRows() {
  std::vector<PassRow> rows;
  for (const char *name : {"fold-arith-extf-into-vector-contract-patterns",
                           "vector-reduction-to-contract-patterns",
                           "vector-scan-lowering", "vector-sink-patterns"})
    rows.push_back({.name = std::string("test-") + name,
                    .outOfReach = "a transform step has the same patterns"});
  for (const char *name : {"create-vector-broadcast", "eliminate-vector-masks",
                           "memref-flatten-and-vector-narrow-type-emulation"})
    rows.push_back({.name = std::string("test-") + name,
                    .meaning = PassRow::Meaning::Changed,
                    .outOfReach = "no case has the ops that it is for"});
  return rows;
}

llvm::ArrayRef<PassRow> regionfuzz::getTestPassRows() {
  static const std::vector<PassRow> rows = [] {
    PassRow narrowing = withSets(on(
        "emulate-narrow-int", {"vector", "memref", "views", "sub-byte-buffer"},
        {"memref-load-bitwidth=8", "memref-load-bitwidth=32",
         "memref-load-bitwidth=64",
         "memref-load-bitwidth=32 disable-atomic-rmw"}));
    std::vector<PassRow> all = {
        narrowing,
        on("math-algebraic-simplification", {"math"}),
        onScalars(on("compose-subview", {"views"})),
        onScalars(on("affine-loop-unswitch", {"affine-nest", "affine.if"})),
        onScalars(on("decompose-affine-ops", {"affine-chain"})),
        onScalars(on("parallel-loop-unrolling", {"scf.parallel"},
                     {"unroll-factors=2", "unroll-factors=3",
                      "unroll-factors=2,2", "unroll-factors=2,1"})),
        onScalars(on("scf-uplift-while-to-for", {"scf.while", "scf.for"}, {""},
                     {"", "scf-for-to-while"})),
        onScalars(on("wrap-scf-while-loop-in-zero-trip-check", {"scf.while"})),
    };
    for (auto listRows : {listLinalgRows, listVectorRows, listIdleRows})
      llvm::append_range(all, listRows());
    return all;
  }();
  return rows;
}
