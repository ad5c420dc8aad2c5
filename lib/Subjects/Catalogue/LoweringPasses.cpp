//===- LoweringPasses.cpp - Conversions to targets, and what follows ------===//
//
// The interpreter runs the LLVM dialect. For any other target a comparison is
// inconclusive, so these subjects find crashes and invalid IR.
//
//===----------------------------------------------------------------------===//

#include "lib/Subjects/Catalogue/Catalogue.h"

using namespace regionfuzz;
using Names = std::vector<std::string>;

static PassRow lower(std::string name, Names shapes = {}, Names after = {},
                     std::string profile = "scalar") {
  return {.name = std::move(name),
          .shapes = std::move(shapes),
          .profile = std::move(profile),
          .after = std::move(after),
          .isLowering = true};
}

static PassRow withIndexWidth(PassRow row) {
  row.options.push_back({"", "", "", "index-bitwidth=64", "index-bitwidth=32"});
  row.changesMeaningWith.emplace_back("index-bitwidth={8,16,32}");
  return row;
}

static PassRow with(PassRow::Meaning meaning, PassRow row) {
  row.meaning = meaning;
  return row;
}

static std::vector<PassRow> listLLVMRows() {
  const std::string toBranches = "lower-affine,convert-scf-to-cf";
  const std::string toLLVM = llvmLowering.str();
  const std::string bufferize =
      "one-shot-bufferize{bufferize-function-boundaries "
      "allow-return-allocs-from-loops},convert-linalg-to-loops,";

  PassRow vectors =
      lower("convert-vector-to-llvm", {"vector"},
            {"", bufferize + "convert-vector-to-scf"}, "structured");
  // No case is for another processor.
  vectors.undrawn = {"enable-amx",      "enable-arm-bf16", "enable-arm-i8mm",
                     "enable-arm-neon", "enable-arm-sve",  "enable-x86vector"};
  vectors.changesMeaningWith = {"use-vector-alignment=true"};
  PassRow complex =
      lower("convert-complex-to-llvm", {"complex"}, {}, "structured");
  complex.changesMeaningWith = {"complex-range={basic,none}"};
  PassRow all = lower("convert-to-llvm", {},
                      {toBranches, "expand-strided-metadata," + toBranches,
                       bufferize + "expand-strided-metadata," + toBranches},
                      "stock");
  return {
      withIndexWidth(lower("convert-arith-to-llvm", {"arith"}, {}, "stock")),
      withIndexWidth(lower("convert-cf-to-llvm", {"cf"})),
      withIndexWidth(lower("convert-func-to-llvm", {"call"})),
      withIndexWidth(lower("convert-index-to-llvm", {"index"})),
      withIndexWidth(lower("convert-ub-to-llvm", {"ub.poison"})),
      withIndexWidth(lower("finalize-memref-to-llvm", {"memref", "view"},
                           {"", "expand-strided-metadata"})),
      lower("convert-math-to-llvm", {"math"}, {}, "structured"),
      complex,
      vectors,
      all,
      lower("reconcile-unrealized-casts", {},
            {toBranches + ",convert-arith-to-llvm,convert-cf-to-llvm,"
                          "convert-func-to-llvm,finalize-memref-to-llvm"}),
      lower("llvm-request-c-wrappers"),
      lower("llvm-legalize-for-export", {"cf"}, {toLLVM}),
      lower("llvm-use-default-visibility", {}, {toLLVM}),
      lower("llvm-add-comdats", {"math"},
            {"convert-math-to-funcs{convert-ctlz},convert-func-to-llvm"},
            "structured"),
      lower("llvm-optimize-for-nvvm-target", {"float"},
            {"convert-arith-to-llvm"}, "structured"),
      lower("set-llvm-module-datalayout"),
      lower("convert-arith-to-apfloat", {"float"}),
      lower("convert-math-to-apfloat", {"math"}, {}, "structured"),
      lower("convert-linalg-to-std", {"linalg"},
            {"one-shot-bufferize{bufferize-function-boundaries}"},
            "structured"),
  };
}

static std::vector<PassRow> listSourceRows() {
  // SPIR-V has an index of 32 bits, and widens the types that a target lacks.
  auto spirv = [](std::string name, Names shapes, Names after = {},
                  std::string profile = "scalar") {
    return with(PassRow::Meaning::Changed,
                lower(std::move(name), std::move(shapes), std::move(after),
                      std::move(profile)));
  };
  const std::string mapSpaces = "map-memref-spirv-storage-class";
  PassRow memory = spirv("convert-memref-to-spirv", {"memref"}, {mapSpaces});
  memory.undrawn = {"bool-num-bits"};
  return {
      spirv("convert-arith-to-spirv", {"arith"}),
      spirv("convert-cf-to-spirv", {"cf"}),
      spirv("convert-complex-to-spirv", {"complex"}, {}, "structured"),
      spirv("convert-func-to-spirv", {"call"}),
      spirv("convert-index-to-spirv", {"index"}),
      spirv("convert-math-to-spirv", {"math"}, {}, "structured"),
      memory,
      spirv("convert-scf-to-spirv", {"scf"}),
      spirv("convert-tensor-to-spirv", {"tensor"}, {}, "structured"),
      spirv("convert-ub-to-spirv", {"ub.poison"}),
      spirv("convert-vector-to-spirv", {"vector"}, {}, "structured"),
      spirv(mapSpaces, {"memref"}),
      spirv("convert-spirv-to-llvm", {"arith"}, {"convert-arith-to-spirv"}),
      spirv("spirv-canonicalize-gl", {"float"}, {"convert-arith-to-spirv"}),

      lower("convert-arith-to-emitc", {"arith"}),
      lower("convert-func-to-emitc", {"call"}),
      lower("convert-math-to-emitc", {"math"}, {}, "structured"),
      lower("convert-memref-to-emitc", {"memref"}),
      lower("convert-scf-to-emitc", {"scf"}),
      lower("convert-to-emitc"),
      lower("form-expressions", {"arith"}, {"convert-arith-to-emitc"}),
      lower("wrap-emitc-func-in-class", {}, {"convert-func-to-emitc"}),
  };
}

static std::vector<PassRow> listParallelRows() {
  const Names loops = {"scf.parallel"};
  const std::string mapped = "gpu-map-parallel-loops";
  const std::string launched = mapped + ",convert-parallel-loops-to-gpu";
  const std::string outlined = launched + ",gpu-kernel-outlining";
  const std::string split = "async-parallel-for{min-task-size=1}";
  const std::string scheduled = split + ",async-to-async-runtime";
  const std::string counted = scheduled + ",async-runtime-ref-counting";
  const Names kernels = {launched + ",lower-affine,convert-scf-to-cf,"
                                    "gpu-kernel-outlining"};
  PassRow affineLoops =
      with(PassRow::Meaning::LeftToCaller,
           lower("convert-affine-for-to-gpu", {"affine-nest"}));
  return {
      affineLoops,
      lower(mapped, loops),
      lower("convert-parallel-loops-to-gpu", loops, {mapped}),
      lower("gpu-launch-sink-index-computations", loops, {launched}),
      lower("gpu-decompose-memrefs", loops, {launched}),
      lower("gpu-kernel-outlining", loops, {launched}),
      lower("gpu-async-region", loops, {outlined}),
      lower("gpu-to-llvm", loops, {outlined}),
      lower("convert-gpu-to-llvm-spv", loops, kernels),
      withIndexWidth(lower("convert-gpu-to-nvvm", loops, kernels)),
      withIndexWidth(lower("convert-gpu-to-rocdl", loops, kernels)),
      lower("nvvm-attach-target", loops, {outlined}),
      lower("rocdl-attach-target", loops, {outlined}),
      lower("spirv-attach-target", loops, {outlined}),
      lower("xevm-attach-target", loops, {outlined}),
      lower("convert-math-to-rocdl", {"math"}, {}, "structured"),
      lower("convert-complex-to-rocdl-library-calls", {"complex"}, {},
            "structured"),

      lower("convert-scf-to-openmp", loops),
      lower("convert-openmp-to-llvm", loops, {"convert-scf-to-openmp"}),

      lower("async-parallel-for", loops),
      lower("async-to-async-runtime", loops, {split}),
      lower("async-runtime-ref-counting", loops, {scheduled}),
      lower("async-runtime-policy-based-ref-counting", loops, {scheduled}),
      lower("async-runtime-ref-counting-opt", loops, {counted}),
      lower("convert-async-to-llvm", loops, {counted}),
  };
}

std::vector<PassRow> regionfuzz::listLoweringRows() {
  std::vector<PassRow> rows = listLLVMRows();
  llvm::append_range(rows, listSourceRows());
  llvm::append_range(rows, listParallelRows());
  return rows;
}
