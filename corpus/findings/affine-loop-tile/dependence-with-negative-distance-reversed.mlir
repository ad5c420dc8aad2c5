// regionfuzz-fault: version=1
// fault: A dependence with a negative distance is reversed.
// upstream: 196972
// regressions: tiling-reverses-exact-negative-dependence

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=131986286
// id: "202e0ffb68be"
// aliases: ["7ad9c8a4057a"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg2 + 1, %arg1, %arg3 + 1] : memref<8x8x8xi32>`"
// firstDifference.expected: "83"
// firstDifference.after: "`%0 = affine.load %arg0[%arg4 + 1, %arg1, %arg5 + 1] : memref<8x8x8xi32>`"
// firstDifference.actual: "147"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
module {
  func.func @f0(%arg0: memref<8x8x8xi32> {regionfuzz.value = dense<[[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32], [33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48], [49, 50, 51, 52, 53, 54, 55, 56], [57, 58, 59, 60, 61, 62, 63, 64]], [[65, 66, 67, 68, 69, 70, 71, 72], [73, 74, 75, 76, 77, 78, 79, 80], [81, 82, 83, 84, 85, 86, 87, 88], [89, 90, 91, 92, 93, 94, 95, 96], [97, 98, 99, 100, 101, 102, 103, 104], [105, 106, 107, 108, 109, 110, 111, 112], [113, 114, 115, 116, 117, 118, 119, 120], [121, 122, 123, 124, 125, 126, 127, 128]], [[129, 130, 131, 132, 133, 134, 135, 136], [137, 138, 139, 140, 141, 142, 143, 144], [145, 146, 147, 148, 149, 150, 151, 152], [153, 154, 155, 156, 157, 158, 159, 160], [161, 162, 163, 164, 165, 166, 167, 168], [169, 170, 171, 172, 173, 174, 175, 176], [177, 178, 179, 180, 181, 182, 183, 184], [185, 186, 187, 188, 189, 190, 191, 192]], [[193, 194, 195, 196, 197, 198, 199, 200], [201, 202, 203, 204, 205, 206, 207, 208], [209, 210, 211, 212, 213, 214, 215, 216], [217, 218, 219, 220, 221, 222, 223, 224], [225, 226, 227, 228, 229, 230, 231, 232], [233, 234, 235, 236, 237, 238, 239, 240], [241, 242, 243, 244, 245, 246, 247, 248], [249, 250, 251, 252, 253, 254, 255, 256]], [[257, 258, 259, 260, 261, 262, 263, 264], [265, 266, 267, 268, 269, 270, 271, 272], [273, 274, 275, 276, 277, 278, 279, 280], [281, 282, 283, 284, 285, 286, 287, 288], [289, 290, 291, 292, 293, 294, 295, 296], [297, 298, 299, 300, 301, 302, 303, 304], [305, 306, 307, 308, 309, 310, 311, 312], [313, 314, 315, 316, 317, 318, 319, 320]], [[321, 322, 323, 324, 325, 326, 327, 328], [329, 330, 331, 332, 333, 334, 335, 336], [337, 338, 339, 340, 341, 342, 343, 344], [345, 346, 347, 348, 349, 350, 351, 352], [353, 354, 355, 356, 357, 358, 359, 360], [361, 362, 363, 364, 365, 366, 367, 368], [369, 370, 371, 372, 373, 374, 375, 376], [377, 378, 379, 380, 381, 382, 383, 384]], [[385, 386, 387, 388, 389, 390, 391, 392], [393, 394, 395, 396, 397, 398, 399, 400], [401, 402, 403, 404, 405, 406, 407, 408], [409, 410, 411, 412, 413, 414, 415, 416], [417, 418, 419, 420, 421, 422, 423, 424], [425, 426, 427, 428, 429, 430, 431, 432], [433, 434, 435, 436, 437, 438, 439, 440], [441, 442, 443, 444, 445, 446, 447, 448]], [[449, 450, 451, 452, 453, 454, 455, 456], [457, 458, 459, 460, 461, 462, 463, 464], [465, 466, 467, 468, 469, 470, 471, 472], [473, 474, 475, 476, 477, 478, 479, 480], [481, 482, 483, 484, 485, 486, 487, 488], [489, 490, 491, 492, 493, 494, 495, 496], [497, 498, 499, 500, 501, 502, 503, 504], [505, 506, 507, 508, 509, 510, 511, 512]]]> : tensor<8x8x8xi32>}, %arg1: index {regionfuzz.value = 2 : index}) {
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 3 {
        %0 = affine.load %arg0[%arg2 + 1, %arg1, %arg3 + 1] : memref<8x8x8xi32>
        affine.store %0, %arg0[%arg2 + 2, %arg1, %arg3] : memref<8x8x8xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=4259003938
// id: "d7130538387c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg1, %arg2 + 1] : memref<10x10xi32>`"
// firstDifference.expected: "7"
// firstDifference.after: "`%0 = affine.load %arg0[%arg3, %arg4 + 1] : memref<10x10xi32>`"
// firstDifference.actual: "14"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
module {
  func.func @f0(%arg0: memref<10x10xi32> {regionfuzz.value = dense<[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [11, 12, 13, 14, 15, 16, 17, 18, 19, 20], [21, 22, 23, 24, 25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48, 49, 50], [51, 52, 53, 54, 55, 56, 57, 58, 59, 60], [61, 62, 63, 64, 65, 66, 67, 68, 69, 70], [71, 72, 73, 74, 75, 76, 77, 78, 79, 80], [81, 82, 83, 84, 85, 86, 87, 88, 89, 90], [91, 92, 93, 94, 95, 96, 97, 98, 99, 100]]> : tensor<10x10xi32>}) {
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 0 to 6 {
        %0 = affine.load %arg0[%arg1, %arg2 + 1] : memref<10x10xi32>
        affine.store %0, %arg0[%arg1 + 1, %arg2] : memref<10x10xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=501686179
// id: "3cd3e300db98"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg4, %arg1[%arg6, %arg2] : memref<7x7xi16>`"
// firstDifference.expected: "5 in element 4"
// firstDifference.after: "`affine.store %arg4, %arg1[%arg8, %arg2] : memref<7x7xi16>`"
// firstDifference.actual: "1 in element 4"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = 3 : index}, %arg1: memref<7x7xi16> {regionfuzz.value = dense<0> : tensor<7x7xi16>}, %arg2: index {regionfuzz.value = 4 : index}, %arg3: i16 {regionfuzz.value = 1 : i16}, %arg4: i16 {regionfuzz.value = 5 : i16}) {
    affine.for %arg5 = 0 to %arg0 {
      affine.for %arg6 = 0 to 5 {
        affine.store %arg3, %arg1[%arg5, %arg6] : memref<7x7xi16>
        affine.store %arg4, %arg1[%arg6, %arg2] : memref<7x7xi16>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=1942343986
// id: "acddb6efdac2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%1 = affine.load %arg0[%arg2] : memref<4xi32>`"
// firstDifference.expected: "3"
// firstDifference.after: "`%1 = affine.load %arg0[%arg4] : memref<4xi32>`"
// firstDifference.actual: "2"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load"]
module {
  func.func @f2(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}) {
    affine.for %arg1 = 0 to 3 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[%arg2] : memref<4xi32>
        %1 = affine.load %arg0[%arg2] : memref<4xi32>
        %c1_i32 = arith.constant 1 : i32
        %2 = affine.load %arg0[%arg2 + 1] : memref<4xi32>
        %3 = arith.addi %2, %c1_i32 : i32
        affine.store %3, %arg0[%arg2 + 1] : memref<4xi32>
        %4 = arith.addi %1, %0 : i32
        affine.store %4, %arg0[%arg2] : memref<4xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=1590055543
// id: "3a0a39965d07"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[%arg1 + 1, %arg2] : memref<6x6xi32>`"
// firstDifference.expected: "2047872926 in element 9"
// firstDifference.after: "`affine.store %0, %arg0[%arg3 + 1, %arg4] : memref<6x6xi32>`"
// firstDifference.actual: "1718990550 in element 9"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: memref<6x6xi32> {regionfuzz.value = dense<[[-2147483642, -1614765792, 7, 1, 8, 2147483647], [257, -2147483647, -2147483648, -653171261, -1209481291, -1651288437], [1718990550, -2147483642, 2047872926, -1551345297, 301258416, -2147483647], [8, 935384752, 1983774648, 1004098424, -2147483648, -2147483648], [-2147483647, -1507864727, 127, -1523177824, -1217525623, 8], [6, -836721006, 128, 1503241601, -2147483647, 2147483647]]> : tensor<6x6xi32>}) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 1 to 5 {
        %0 = affine.load %arg0[2, %arg2 - 1] : memref<6x6xi32>
        affine.store %0, %arg0[%arg1 + 1, %arg2] : memref<6x6xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=3221177063
// id: "c803578023ca"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[%arg1, %arg2] : memref<5x5xi32>`"
// firstDifference.expected: "13 in element 5"
// firstDifference.after: "`affine.store %0, %arg0[%arg3, %arg4] : memref<5x5xi32>`"
// firstDifference.actual: "3 in element 5"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a divided subscript"]
module {
  func.func @f0(%arg0: memref<5x5xi32> {regionfuzz.value = dense<[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25]]> : tensor<5x5xi32>}) {
    affine.for %arg1 = 0 to 3 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[%arg2, %arg1 floordiv 2 + 2] : memref<5x5xi32>
        affine.store %0, %arg0[%arg1, %arg2] : memref<5x5xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=2500644578
// id: "4ef00010d4bb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[%arg3, %arg4 mod 4] : memref<4x4xi32>`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`affine.store %0, %arg0[%arg5, %arg6 mod 4] : memref<4x4xi32>`"
// firstDifference.actual: "7 in element 1"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a scaled subscript"]
#map = affine_map<()[s0, s1] -> (s0)>
module {
  func.func @f0(%arg0: memref<4x4xi32> {regionfuzz.value = dense<[[2, 8, -1, 8], [5, 4, -1, 1], [8, -1, 1, 2], [8, 7, 1, 5]]> : tensor<4x4xi32>}, %arg1: index {regionfuzz.value = -1 : index}, %arg2: index {regionfuzz.value = 7 : index}) {
    affine.for %arg3 = 0 to 3 {
      affine.for %arg4 = -3 to #map()[%arg2, %arg1] step 2 {
        %0 = affine.load %arg0[%arg4 mod 4, (-%arg4) mod 4] : memref<4x4xi32>
        affine.store %0, %arg0[%arg3, %arg4 mod 4] : memref<4x4xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=724341953
// id: "a606916b4427"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg1[0] : memref<8xi8>`"
// firstDifference.expected: "5"
// firstDifference.after: "`%0 = affine.load %arg1[0] : memref<8xi8>`"
// firstDifference.actual: "6"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store","scf.if"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 5 : index}, %arg1: memref<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg2: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: i8 {regionfuzz.value = 1 : i8}) {
    affine.for %arg5 = 0 to 6 {
      affine.for %arg6 = 0 to 5 {
        %0 = affine.load %arg1[0] : memref<8xi8>
        %1 = arith.cmpi ne, %arg0, %arg5 : index
        scf.if %1 {
          affine.store %0, %arg2[%arg3] : memref<2xi8>
        } else {
        }
        %2 = arith.addi %0, %arg4 : i8
        affine.store %2, %arg1[%arg6] : memref<8xi8>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=1066369640
// id: "136470696005"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-sizes=2,3}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`func.call @opaque0(%0) : (i32) -> ()`"
// firstDifference.expected: "@opaque0(1174803172)"
// firstDifference.after: "`func.call @opaque0(%0) : (i32) -> ()`"
// firstDifference.actual: "@opaque0(-1478044268)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","an external call"]
// signature.conditions: ["a large number"]
module {
  func.func private @opaque0(i32)
  func.func @f1(%arg0: memref<6x6xi32> {regionfuzz.value = dense<[[-1478044268, 2147483647, -1699809823, 2147483647, 128, 0], [0, 256, 1799017259, 1081873014, 7, 687379706], [12728111, 996459253, 1960842787, 789685135, 1060580402, -2147483647], [257, -2147483648, -449882195, 1174803172, 411343660, -2147483648], [2015434861, 416150431, 1641838545, 0, -2147483642, -2081766802], [1, 1890162105, 262, -1176143351, 2, 134]]> : tensor<6x6xi32>}) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg2, %arg2] : memref<6x6xi32>
        func.call @opaque0(%0) : (i32) -> ()
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-sizes=2,3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
