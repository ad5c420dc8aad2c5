// regionfuzz: version=1 subject=mlir/mem2reg seed=3838251121
module {
  func.func private @opaque0(f64)
  func.func @f1(%arg0: i32, %arg1: f64, %arg2: memref<4xf64>, %arg3: i1, %arg4: f64) -> (f64, f64) {
    %c3_i32 = arith.constant 3 : i32
    %c0 = arith.constant 0 : index
    %c5_i32 = arith.constant 5 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.cmpi sge, %arg0, %c3_i32 : i32
    %1 = arith.select %0, %arg1, %arg1 : f64
    %alloca = memref.alloca() : memref<1xf64>
    memref.store %1, %alloca[%c0] : memref<1xf64>
    memref.store %1, %alloca[%c0] : memref<1xf64>
    %2 = arith.cmpi sgt, %arg0, %c5_i32 : i32
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    memref.store %arg1, %alloca[%c0] : memref<1xf64>
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    memref.store %1, %arg2[%c0] : memref<4xf64>
    %cst = arith.constant 5.000000e-01 : f64
    %3 = arith.divf %arg1, %cst : f64
    call @opaque0(%3) : (f64) -> ()
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %alloca_0 = memref.alloca() : memref<f64>
    memref.store %arg1, %alloca_0[] : memref<f64>
    scf.for %arg5 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
      %cst_1 = arith.constant 3.000000e+00 : f64
      memref.store %cst_1, %alloca_0[] : memref<f64>
    }
    cf.cond_br %arg3, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    memref.store %arg4, %alloca_0[] : memref<f64>
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb3, ^bb4
    %4 = memref.load %alloca_0[] : memref<f64>
    %5 = arith.addf %4, %arg1 : f64
    memref.store %5, %alloca_0[] : memref<f64>
    %6 = memref.load %alloca_0[] : memref<f64>
    %7 = memref.load %alloca[%c0] : memref<1xf64>
    return %6, %7 : f64, f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(mem2reg{region-simplify=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
