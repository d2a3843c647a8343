# Qt itself is not instrumented, so its containers' assertions, which a Debug build keeps, stand in for ASan there.
add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize=vptr,function)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=fuzzer-no-link,address,undefined)
# libstdc++ 12 calls its own deprecated functions. The ordinary build reports ours.
add_compile_options(-Wno-deprecated-declarations)
