include(RegionFuzzTableGen)

regionfuzz_library(Dialect Nest.cpp)

function(nest_tablegen input output kind)
  regionfuzz_tablegen(RegionFuzzDialect Dialect/${input}.td
    Dialect/${output}.h.inc -gen-${kind}-decls)
  regionfuzz_tablegen(RegionFuzzDialect Dialect/${input}.td
    Dialect/${output}.cpp.inc -gen-${kind}-defs)
endfunction()

nest_tablegen(Nest NestDialect dialect)
nest_tablegen(Nest NestOps op)
nest_tablegen(NestInterfaces NestInterfaces op-interface)
