//===- StructuredPasses.cpp - Passes on tensors, linalg and vectors -------===//

#include "lib/Subjects/Catalogue/Catalogue.h"

using namespace regionfuzz;

std::vector<PassRow> regionfuzz::listStructuredRows() {
  using Names = std::vector<std::string>;
  const std::string structured = "structured";
  const std::string bufferize =
      "one-shot-bufferize{bufferize-function-boundaries "
      "allow-return-allocs-from-loops}";
  const std::string bufferizeToIdentity =
      "one-shot-bufferize{bufferize-function-boundaries "
      "allow-return-allocs-from-loops "
      "function-boundary-type-conversion=identity-layout-map}";
  const Names bufferized = {bufferize, bufferizeToIdentity};
  const std::string own = "ownership-based-buffer-deallocation";
  const Names owned = {own, bufferize + "," + own};
  const Names allocations = {"loop-buffer", "escaping-buffer",
                             "carried-buffer"};
  const Names linalg = {"linalg"}, vector = {"vector"}, tensor = {"tensor"},
              math = {"math"}, complex = {"complex"};
  auto on = [&](std::string name, Names shapes, Names after = {}) {
    return PassRow{.name = std::move(name),
                   .shapes = std::move(shapes),
                   .profile = structured,
                   .after = std::move(after)};
  };
  auto onTosa = [&](std::string name, Names after = {}) {
    PassRow row = on(std::move(name), {"tosa"}, std::move(after));
    row.lowering = tosaLowering;
    return row;
  };
  return {
      // TOSA. A part of its lowering is compared with the whole.
      onTosa("tosa-arith-const-to-tosa-const"),
      onTosa("tosa-infer-shapes"),
      onTosa("tosa-layerwise-constant-fold"),
      onTosa("tosa-reduce-transposes"),
      onTosa("tosa-to-arith"),
      onTosa("tosa-to-linalg", {"tosa-to-linalg-named"}),
      onTosa("tosa-to-linalg-named"),
      onTosa("tosa-to-tensor"),

      // tensor.
      on("convert-tensor-to-linalg", tensor),
      on("convert-elementwise-to-linalg", tensor),
      on("fold-tensor-subset-ops", {"tensor-slice"}),
      on("reify-result-shapes", tensor),
      on("resolve-ranked-shaped-type-result-dims", tensor),
      on("resolve-shaped-type-result-dims", tensor),

      // linalg.
      {.name = "linalg-block-pack-matmul",
       .options = {{"block-factors=2,2,2", "block-factors=1,2,3",
                    "block-factors=4,2,1"},
                   {"", "", "mnk-order=2,0,1", "mnk-order=1,0,2"},
                   {"", "", "", "mnk-padded-multiples=4,4,4"}},
       .shapes = linalg,
       .profile = structured},
      on("linalg-detensorize", linalg),
      on("linalg-fold-into-elementwise", linalg,
         {"", "linalg-morph-ops{named-to-category}"}),
      on("linalg-fold-unit-extent-dims", linalg,
         {"", "linalg-generalize-named-ops"}),
      on("linalg-fuse-elementwise-ops", linalg,
         {"", "linalg-generalize-named-ops"}),
      on("linalg-generalize-named-ops", linalg),
      on("linalg-inline-scalar-operands", linalg),
      {.name = "linalg-morph-ops",
       .options = {{"named-to-category", "category-to-generic",
                    "named-to-generic", "generic-to-named"}},
       .shapes = linalg,
       .profile = structured},
      on("linalg-specialize-generic-ops", linalg,
         {"", "linalg-generalize-named-ops"}),
      on("simplify-depthwise-conv", linalg),
      on("convert-linalg-to-affine-loops", linalg, bufferized),
      on("convert-linalg-to-loops", linalg, bufferized),
      on("convert-linalg-to-parallel-loops", linalg, bufferized),

      // vector.
      {.name = "convert-vector-to-scf",
       .options = {{"", "lower-tensors"},
                   {"", "", "target-rank=0", "target-rank=2"}},
       .shapes = vector,
       .profile = structured},
      on("lower-vector-mask", vector),
      on("lower-vector-multi-reduction", vector),
      on("lower-vector-to-from-elements-to-shuffle-tree", vector),

      // math and complex.
      on("convert-complex-to-libm", complex),
      {.name = "convert-complex-to-standard",
       .shapes = complex,
       .profile = structured,
       .changesMeaningWith = {"complex-range={basic,none}"}},
      {.name = "convert-math-to-funcs",
       .options = {{"", "convert-ctlz"}},
       .shapes = math,
       .profile = structured},
      on("convert-math-to-libm", math),
      {.name = "math-expand-ops",
       .options = {{"", "", "", "ops=tanh,powf,round",
                    "ops=ceil,roundeven,fpowi,rsqrt"}},
       .shapes = math,
       .profile = structured},
      {.name = "math-extend-to-supported-types",
       .options = {{"", "", "extra-types=f16",
                    "extra-types=f16,bf16 target-type=f64"}},
       .shapes = math,
       .profile = structured},
      on("math-sincos-fusion", math),
      on("math-uplift-to-fma", {"float"}),

      // Bufferization, and then deallocation.
      on("eliminate-empty-tensors", tensor),
      on("empty-tensor-to-alloc-tensor", linalg),
      {.name = "one-shot-bufferize",
       .options = {{"", "bufferize-function-boundaries",
                    "bufferize-function-boundaries"},
                   {"", "allow-return-allocs-from-loops"},
                   {"", "", "analysis-heuristic=top-down",
                    "analysis-heuristic=bottom-up-from-terminators"},
                   {"", "", "", "", "", "", "",
                    "dialect-filter=tensor,bufferization",
                    "dialect-filter=linalg,scf,bufferization",
                    "no-analysis-func-filter=f0"}},
       .undrawn = {"analysis-fuzzer-seed", "buffer-alignment"},
       .profile = structured,
       .changesMeaningWith = {"check-parallel-regions={false,0}"},
       .weight = 4},
      on("sparsification-and-bufferization", {}),
      {.name = "buffer-results-to-out-params",
       .options = {{"", "modify-public-functions", "modify-public-functions"}},
       .profile = structured,
       .after = bufferized},
      on("drop-equivalent-buffer-results", {}, bufferized),
      {.name = own,
       .shapes = allocations,
       .after = {"", bufferize},
       .promises = {.freesBuffers = true}},
      {.name = "buffer-deallocation-pipeline",
       .shapes = allocations,
       .after = {"", bufferize},
       .promises = {.freesBuffers = true}},
      {.name = "buffer-deallocation-simplification",
       .shapes = allocations,
       .after = owned,
       .keepsBuffersFreed = true},
      {.name = "bufferization-lower-deallocations",
       .shapes = allocations,
       .after = owned,
       .keepsBuffersFreed = true},
      {.name = "convert-bufferization-to-memref",
       .shapes = allocations,
       .after = owned,
       .keepsBuffersFreed = true},
  };
}
