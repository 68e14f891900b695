#!/usr/bin/env bash
# Holds our declarations of SQLite and libcurl to the real headers (libsqlite3-dev, libcurl4-openssl-dev).
# C refuses a function that is declared twice with different types; the numbers get an assertion each.
set -euo pipefail
cd "$(dirname "$0")/../../../Sources/CShims"

check() {
    local header=$1 shim=$2 extra=${3:-}
    {
        echo "#include <$header>"
        sed -E 's/^#define ([A-Z_]+) (.+)$/_Static_assert(\1 == \2, "\1");/; /^#pragma once/d' "$shim"
        echo "$extra"
    } | "${CC:-cc}" -fsyntax-only -Wall -Werror -Wno-deprecated-declarations -Wno-array-parameter -Wno-unused-function -x c -
    echo "$shim agrees with <$header>"
}

check sqlite3.h CSQLite/sqlite.h '
#include <stddef.h>
_Static_assert(offsetof(frontdesk_file_methods, write) == offsetof(sqlite3_io_methods, xWrite), "xWrite");
_Static_assert(offsetof(frontdesk_file_methods, original_write) == sizeof(sqlite3_io_methods), "size");'
check curl/curl.h CCurl/curl_shim.h '
#define SAME(ours, real) _Static_assert(__builtin_types_compatible_p(ours, real), #real);
SAME(void, CURL) SAME(void, CURLM) SAME(unsigned, CURLcode) SAME(unsigned, CURLoption)
SAME(unsigned, CURLINFO) SAME(int, CURLMcode) SAME(unsigned, CURLMoption) SAME(unsigned, curl_infotype) SAME(long, curl_off_t)
#define PLACE(member) _Static_assert(offsetof(frontdesk_curl_message, member) == offsetof(CURLMsg, member), #member);
PLACE(msg) PLACE(easy_handle) PLACE(data.result)
_Static_assert(offsetof(frontdesk_curl_address, addr) == offsetof(struct curl_sockaddr, addr), "addr");
_Static_assert(offsetof(frontdesk_curl_version, protocols) == offsetof(curl_version_info_data, protocols), "protocols");'
