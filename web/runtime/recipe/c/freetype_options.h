/* Replaces FreeType's ftoption.h: plain TrueType with pair kerning and no hinting. */
#ifndef FTOPTION_H_
#define FTOPTION_H_

#define FT_CONFIG_OPTION_INLINE_MULFIX
#define FT_MAX_MODULES 4
#define FT_RENDER_POOL_SIZE 16384L
#define TT_CONFIG_CMAP_FORMAT_4
#define TT_CONFIG_CMAP_FORMAT_12
#define TT_CONFIG_OPTION_GPOS_KERNING
#define T1_MAX_CHARSTRINGS_OPERANDS 256
#define T1_MAX_SUBRS_CALLS 16

#endif
