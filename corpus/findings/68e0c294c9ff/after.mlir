#map = affine_map<(d0) -> (2)>
#map1 = affine_map<(d0) -> (8)>
#map2 = affine_map<(d0) -> (11)>
"builtin.module"() ({
  "func.func"() <{function_type = (i8, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: index):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "arith.constant"() <{value = -1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 3 : index}> : () -> index
    %3 = "affine.min"(%0) <{map = #map}> : (index) -> index
    %4 = "arith.constant"() <{value = 2 : index}> : () -> index
    %5 = "arith.cmpi"(%3, %4) <{predicate = 0 : i64}> : (index, index) -> i1
    "scf.if"(%5) ({
      "scf.for"(%0, %4, %2) ({
      ^bb0(%arg17: index):
        %21 = "affine.min"(%arg17) <{map = #map1}> : (index) -> index
        %22 = "arith.constant"() <{value = 8 : index}> : () -> index
        %23 = "arith.cmpi"(%21, %22) <{predicate = 0 : i64}> : (index, index) -> i1
        "scf.if"(%23) ({
          "scf.for"(%1, %22, %0) ({
          ^bb0(%arg25: index):
            %30 = "affine.min"(%arg1) <{map = #map2}> : (index) -> index
            %31 = "arith.constant"() <{value = 11 : index}> : () -> index
            %32 = "arith.cmpi"(%30, %31) <{predicate = 0 : i64}> : (index, index) -> i1
            "scf.if"(%32) ({
              %35:2 = "scf.for"(%0, %31, %2, %arg0, %arg25) ({
              ^bb0(%arg29: index, %arg30: i8, %arg31: index):
                "scf.yield"(%arg30, %arg17) : (i8, index) -> ()
              }) : (index, index, index, i8, index) -> (i8, index)
              "scf.yield"() : () -> ()
            }, {
              %34:2 = "scf.for"(%0, %30, %2, %arg0, %arg25) ({
              ^bb0(%arg26: index, %arg27: i8, %arg28: index):
                "scf.yield"(%arg27, %arg17) : (i8, index) -> ()
              }) : (index, index, index, i8, index) -> (i8, index)
              "scf.yield"() : () -> ()
            }) : (i1) -> ()
            %33 = "arith.index_castui"(%35#0) : (i8) -> index
            "scf.yield"() : () -> ()
          }) : (index, index, index) -> ()
          "scf.yield"() : () -> ()
        }, {
          "scf.for"(%1, %21, %0) ({
          ^bb0(%arg18: index):
            %24 = "affine.min"(%arg1) <{map = #map2}> : (index) -> index
            %25 = "arith.constant"() <{value = 11 : index}> : () -> index
            %26 = "arith.cmpi"(%24, %25) <{predicate = 0 : i64}> : (index, index) -> i1
            "scf.if"(%26) ({
              %29:2 = "scf.for"(%0, %25, %2, %arg0, %arg18) ({
              ^bb0(%arg22: index, %arg23: i8, %arg24: index):
                "scf.yield"(%arg23, %arg17) : (i8, index) -> ()
              }) : (index, index, index, i8, index) -> (i8, index)
              "scf.yield"() : () -> ()
            }, {
              %28:2 = "scf.for"(%0, %24, %2, %arg0, %arg18) ({
              ^bb0(%arg19: index, %arg20: i8, %arg21: index):
                "scf.yield"(%arg20, %arg17) : (i8, index) -> ()
              }) : (index, index, index, i8, index) -> (i8, index)
              "scf.yield"() : () -> ()
            }) : (i1) -> ()
            %27 = "arith.index_castui"(%35#0) : (i8) -> index
            "scf.yield"() : () -> ()
          }) : (index, index, index) -> ()
          "scf.yield"() : () -> ()
        }) : (i1) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "scf.yield"() : () -> ()
    }, {
      "scf.for"(%0, %3, %2) ({
      ^bb0(%arg2: index):
        %6 = "affine.min"(%arg2) <{map = #map1}> : (index) -> index
        %7 = "arith.constant"() <{value = 8 : index}> : () -> index
        %8 = "arith.cmpi"(%6, %7) <{predicate = 0 : i64}> : (index, index) -> i1
        "scf.if"(%8) ({
          "scf.for"(%1, %7, %0) ({
          ^bb0(%arg10: index):
            %15 = "affine.min"(%arg1) <{map = #map2}> : (index) -> index
            %16 = "arith.constant"() <{value = 11 : index}> : () -> index
            %17 = "arith.cmpi"(%15, %16) <{predicate = 0 : i64}> : (index, index) -> i1
            "scf.if"(%17) ({
              %20:2 = "scf.for"(%0, %16, %2, %arg0, %arg10) ({
              ^bb0(%arg14: index, %arg15: i8, %arg16: index):
                "scf.yield"(%arg15, %arg2) : (i8, index) -> ()
              }) : (index, index, index, i8, index) -> (i8, index)
              "scf.yield"() : () -> ()
            }, {
              %19:2 = "scf.for"(%0, %15, %2, %arg0, %arg10) ({
              ^bb0(%arg11: index, %arg12: i8, %arg13: index):
                "scf.yield"(%arg12, %arg2) : (i8, index) -> ()
              }) : (index, index, index, i8, index) -> (i8, index)
              "scf.yield"() : () -> ()
            }) : (i1) -> ()
            %18 = "arith.index_castui"(%20#0) : (i8) -> index
            "scf.yield"() : () -> ()
          }) : (index, index, index) -> ()
          "scf.yield"() : () -> ()
        }, {
          "scf.for"(%1, %6, %0) ({
          ^bb0(%arg3: index):
            %9 = "affine.min"(%arg1) <{map = #map2}> : (index) -> index
            %10 = "arith.constant"() <{value = 11 : index}> : () -> index
            %11 = "arith.cmpi"(%9, %10) <{predicate = 0 : i64}> : (index, index) -> i1
            "scf.if"(%11) ({
              %14:2 = "scf.for"(%0, %10, %2, %arg0, %arg3) ({
              ^bb0(%arg7: index, %arg8: i8, %arg9: index):
                "scf.yield"(%arg8, %arg2) : (i8, index) -> ()
              }) : (index, index, index, i8, index) -> (i8, index)
              "scf.yield"() : () -> ()
            }, {
              %13:2 = "scf.for"(%0, %9, %2, %arg0, %arg3) ({
              ^bb0(%arg4: index, %arg5: i8, %arg6: index):
                "scf.yield"(%arg5, %arg2) : (i8, index) -> ()
              }) : (index, index, index, i8, index) -> (i8, index)
              "scf.yield"() : () -> ()
            }) : (i1) -> ()
            %12 = "arith.index_castui"(%20#0) : (i8) -> index
            "scf.yield"() : () -> ()
          }) : (index, index, index) -> ()
          "scf.yield"() : () -> ()
        }) : (i1) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
