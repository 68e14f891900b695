#ifndef FRONTDESK_ASSETS_H
#define FRONTDESK_ASSETS_H

#include <stddef.h>

/// A file compiled into the binary. Its bytes live as long as the process.
typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t count;
} frontdesk_asset;

/// The spec, and each page file under its path in Sources/WebPages.
extern const frontdesk_asset *const frontdesk_assets;
extern const size_t frontdesk_asset_count;

#endif
