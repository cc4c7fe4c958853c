// What libffi's configure script finds on 64-bit Windows.
#define STDC_HEADERS 1
#define HAVE_MEMCPY 1
#define HAVE_AS_CFI_PSEUDO_OP 1

#ifdef LIBFFI_ASM
#define FFI_HIDDEN(name)
#else
#define FFI_HIDDEN
#endif
