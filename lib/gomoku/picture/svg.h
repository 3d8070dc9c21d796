/* lib/gomoku/picture/svg.h: the SVG writer, which cannot fail. */
#ifndef BSI_PICTURE_SVG_H
#define BSI_PICTURE_SVG_H

#include "base/text/sink.h"
#include "gomoku/picture/figure.h"

void bsi_put_svg(bsi_sink *out, const bs_picture *picture);

#endif
