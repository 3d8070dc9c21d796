/* lib/base/compiler.h: the few things that C11 leaves to the compiler. */
#ifndef BSI_COMPILER_H
#define BSI_COMPILER_H

/* To MinGW's GCC, a plain printf format is Microsoft's, which lacks %zu. We link MinGW's own. */
#if defined(__MINGW32__) && !defined(__clang__)
#define BSI_PRINTF(string, first) __attribute__((format(gnu_printf, string, first)))
#else
#define BSI_PRINTF(string, first) __attribute__((format(printf, string, first)))
#endif

#ifdef __has_feature
#define BSI_HAS_FEATURE(name) __has_feature(name)
#else
#define BSI_HAS_FEATURE(name) 0
#endif

/* Kernels are inlined and unrolled whole. That is slow to compile, above all with a sanitizer, so
 * builds that are not for speed leave both to the compiler. */
#if defined(__NO_INLINE__) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) ||     \
    BSI_HAS_FEATURE(address_sanitizer) || BSI_HAS_FEATURE(thread_sanitizer)
#define BSI_INLINE static inline
#define BSI_UNROLL(times)
#else
#define BSI_INLINE static inline __attribute__((always_inline))
#define BSI_UNROLL(times) BSI_PRAGMA(GCC unroll times)
#define BSI_PRAGMA(words) _Pragma(#words)
#endif

#define BSI_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define BSI_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

#define BSI_LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define BSI_MIN(a, b) ((a) < (b) ? (a) : (b))
#define BSI_MAX(a, b) ((a) > (b) ? (a) : (b))
#define BSI_CLAMP(x, least, most) BSI_MAX(BSI_MIN(x, most), least) /* `least` wins a conflict. */

#endif
