#ifndef FRONTDESK_ASSETS_H
#define FRONTDESK_ASSETS_H

#include <stddef.h>

/// A file compiled into the binary. Its bytes live as long as the process and end without a NUL.
typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t count;
} frontdesk_asset;

/// The asset at `index`, counting from 0, or NULL past the last one.
const frontdesk_asset *frontdesk_asset_at(size_t index);

#endif
