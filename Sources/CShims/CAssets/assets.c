// SwiftPM needs a source file here. The table itself is written by Sources/WebPages/EmbedPages.swift.
#include "assets.h"
