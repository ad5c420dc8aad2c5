// regionfuzz-fault: version=1
// fault: An `index` cast in a region that is not converted asks for the width of `index`.

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=2906524395
// id: "6defc203d997"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-arith-to-spirv"
// pass: "convert-arith-to-spirv"
// pipeline: "builtin.module(convert-arith-to-spirv)"
// ops: 15
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_cast","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: index, %arg3: i8, %arg4: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %0 = arith.addi %arg4, %c3_0 : index
    scf.parallel (%arg5) = (%c3) to (%0) step (%c1) {
      %c1_1 = arith.constant 1 : index
      %c1_2 = arith.constant 1 : index
      %1 = scf.parallel (%arg6, %arg7) = (%c0, %arg2) to (%arg1, %c1_2) step (%c1_1, %c1) init (%arg0) -> i8 {
        %2 = arith.index_cast %0 : index to i8
        scf.reduce(%2 : i8) {
        ^bb0(%arg8: i8, %arg9: i8):
          scf.reduce.return %arg3 : i8
        }
      }
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=1386034878
// id: "678dd7f9e299"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["a nested region","arith.index_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: index, %arg3: i8) -> i8 {
    %c0 = arith.constant 0 : index
    %0 = scf.index_switch %arg1 -> i8
    case 0 {
      scf.yield %arg3 : i8
    }
    case -1 {
      %1 = arith.addi %arg2, %c0 : index
      %2 = arith.index_cast %1 : index to i8
      scf.yield %2 : i8
    }
    default {
      scf.yield %arg0 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=675407111
// id: "e93eb4aa7910"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["a nested region","arith.index_castui"]
// signature.exact: true
module {
  func.func @f1(%arg0: i8, %arg1: index, %arg2: i8) {
    %c0 = arith.constant 0 : index
    %0 = scf.index_switch %c0 -> i8
    case 2 {
      scf.yield %arg0 : i8
    }
    case 1 {
      %1 = arith.minui %arg1, %c0 : index
      %2 = arith.index_castui %1 : index to i8
      scf.yield %2 : i8
    }
    default {
      scf.yield %arg2 : i8
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=471001096
// id: "c36c0c2abed9"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// ops: 11
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_castui","scf.index_switch"]
// signature.exact: true
module {
  func.func @f4(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
    %c0 = arith.constant 0 : index
    %c2_i16 = arith.constant 2 : i16
    %0 = scf.index_switch %arg3 -> index
    case 1 {
      scf.yield %arg1 : index
    }
    case 2 {
      scf.yield %arg0 : index
    }
    case 3 {
      scf.yield %c0 : index
    }
    default {
      %1 = arith.index_castui %arg0 : index to i16
      %2 = arith.ceildivsi %1, %c2_i16 : i16
      scf.yield %arg2 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=1420548717
// id: "db8ae640829d"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-arith-to-spirv"
// pass: "convert-arith-to-spirv"
// pipeline: "builtin.module(convert-arith-to-spirv)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_cast","memref.dim"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi8>) -> i16 {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<2xi8>
    %0 = arith.index_cast %dim : index to i16
    return %0 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=858657124
// id: "f462c5406b8f"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-arith-to-spirv"
// pass: "convert-arith-to-spirv"
// pipeline: "builtin.module(convert-arith-to-spirv)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_castui"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1) -> i8 {
    %c1 = arith.constant 1 : index
    %0 = arith.select %arg0, %c1, %c1 : index
    %1 = arith.index_castui %0 : index to i8
    return %1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=2366716475
// id: "d0b2925fe48f"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_castui"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index) -> i16 {
    %c2_i16 = arith.constant 2 : i16
    %0 = affine.min #map(%arg0)
    %1 = arith.index_castui %arg0 : index to i16
    %2 = arith.floordivsi %1, %c2_i16 : i16
    return %2 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=3629915658
// id: "ed537e5ed873"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// ops: 7
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_castui","tensor.cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xf32>) {
    %cast = tensor.cast %arg0 : tensor<2x2x2xf32> to tensor<?x?x?xf32>
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %cast, %c1 : tensor<?x?x?xf32>
    %0 = arith.index_castui %dim : index to i8
    %from_elements = tensor.from_elements %0 : tensor<1xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=4067821984
// id: "b0f81d8d63cb"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32) -> (i8, index) {
    %0 = arith.index_cast %arg0 : i32 to index
    %1 = arith.index_cast %0 : index to i8
    return %1, %0 : i8, index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=3745294484
// id: "c79da6bc5eee"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// ops: 8
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_cast","scf.index_switch"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    scf.index_switch %arg0
    case 1 {
      scf.yield
    }
    case 0 {
      %0 = arith.index_cast %arg0 : index to i8
      %1 = arith.extsi %0 : i8 to i64
      scf.yield
    }
    default {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=133245830
// id: "e1298d0e33d0"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-arith-to-spirv"
// pass: "convert-arith-to-spirv"
// pipeline: "builtin.module(convert-arith-to-spirv)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16) -> index {
    %0 = arith.index_cast %arg0 : i16 to index
    %1 = arith.index_cast %0 : index to i8
    %splat = tensor.splat %1 : tensor<2xi8>
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=405467989
// id: "0eea43a59e40"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// ops: 7
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["a structured op","arith.index_castui","linalg.index"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<i8>, %arg1: i8, %arg2: i8, %arg3: tensor<2x1x?xi8>, %arg4: tensor<?x?xi8>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4, %arg0 : tensor<?x?xi8>, tensor<i8>) outs(%arg3 : tensor<2x1x?xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      %1 = linalg.index 1 : index
      %2 = arith.index_castui %1 : index to i8
      %3 = arith.cmpi ule, %arg2, %2 : i8
      linalg.yield %arg1 : i8
    } -> tensor<2x1x?xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=3159697949
// id: "4e9ac12ffa52"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-arith-to-spirv"
// pass: "convert-arith-to-spirv"
// pipeline: "builtin.module(convert-arith-to-spirv)"
// ops: 6
// unusual: "it has a poison constant"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_cast","arith.select","ub.poison"]
// signature.exact: true
module {
  func.func @f1(%arg0: i1) -> i8 {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : index
    %1 = arith.select %arg0, %c0, %0 : index
    %2 = arith.index_cast %1 : index to i8
    return %2 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=476109804
// id: "65064f34d4a0"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_cast","memref.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: i1, %arg2: memref<2xi8>) {
    %c0 = arith.constant 0 : index
    %0 = arith.select %arg1, %c0, %c0 : index
    %1 = arith.index_cast %0 : index to i8
    memref.store %1, %arg2[%arg0] : memref<2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=2720552891
// id: "2e420b3dd88b"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["affine.parallel","arith.index_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.parallel (%arg2, %arg3, %arg4) = (0, 0, symbol(%arg0)) to (3, symbol(%arg0), symbol(%arg1)) {
      %0 = arith.index_cast %arg1 : index to i8
      %1 = vector.broadcast %0 : i8 to vector<2x2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
