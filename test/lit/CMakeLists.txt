configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${REGIONFUZZ_LIT} -v ${CMAKE_CURRENT_BINARY_DIR})
