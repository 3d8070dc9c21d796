/* lib/base/compiler.h: the few things that C11 leaves to the compiler. */
#ifndef BSI_COMPILER_H
#define BSI_COMPILER_H

/* To MinGW's GCC, a plain printf format is Microsoft's, which lacks %zu. We link MinGW's own. */
#if defined(__MINGW32__) && !defined(__clang__)
#define BSI_PRINTF(string, first) __attribute__((format(gnu_printf, string, first)))
#else
#define BSI_PRINTF(string, first) __attribute__((format(printf, string, first)))
#endif

/* Inlining whole kernels is slow to compile, so -O0 and -fno-inline are spared it. */
#ifdef __NO_INLINE__
#define BSI_INLINE static inline
#else
#define BSI_INLINE static inline __attribute__((always_inline))
#endif

#define BSI_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define BSI_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

#define BSI_LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define BSI_MIN(a, b) ((a) < (b) ? (a) : (b))
#define BSI_MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
