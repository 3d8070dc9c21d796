/* lib/cover/model.h: the steps by which items and options are added to a problem.
 *
 * Invariant: a step that fails leaves the problem as it was, with a message on the handle. */
#ifndef BSI_COVER_MODEL_H
#define BSI_COVER_MODEL_H

#include "cover/handle.h"

/* Makes room for `count` more items, which bsi_cover_push_item() then adds. */
bs_status bsi_cover_reserve_items(bs_cover *cover, size_t count);
void bsi_cover_push_item(bs_cover *cover, bs_cover_kind kind, uint32_t name);

/* An option is drafted an entry at a time. Ending the draft adds it if `status` is BS_OK, and
 * otherwise drops it and returns `status`. */
bs_status bsi_cover_draft(bs_cover *cover, size_t item, uint32_t color);
bs_status bsi_cover_end_draft(bs_cover *cover, bs_status status);

#endif
