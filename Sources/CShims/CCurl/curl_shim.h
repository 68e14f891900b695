// The part of libcurl that Frontdesk calls. Every machine with a Swift toolchain has the library, but not
// always its headers. Tests/Acceptance/tools/shims.sh holds these lines to the real ones.
#pragma once

#include <stddef.h>
#include <string.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <time.h>

#ifndef CURLINC_CURL_H
typedef void CURL;
typedef void CURLM;
typedef unsigned CURLcode;
typedef unsigned CURLoption;
typedef unsigned CURLINFO;
typedef int CURLMcode;
typedef unsigned CURLMoption;
typedef unsigned curl_infotype;
typedef long curl_off_t;
typedef unsigned CURLversion;
typedef struct curl_version_info_data curl_version_info_data;
typedef struct curl_mime curl_mime;
typedef struct curl_mimepart curl_mimepart;
struct curl_slist;
struct curl_waitfd;
typedef struct CURLMsg CURLMsg;
#endif

// libcurl's CURLMsg.
typedef struct {
    unsigned msg;
    CURL *easy_handle;
    union {
        void *whatever;
        CURLcode result;
    } data;
} frontdesk_curl_message;

// libcurl's struct curl_sockaddr.
typedef struct {
    int family;
    int socktype;
    int protocol;
    unsigned addrlen;
    struct sockaddr addr;
} frontdesk_curl_address;

// The start of libcurl's curl_version_info_data.
typedef struct {
    unsigned age;
    const char *version;
    unsigned version_num;
    const char *host;
    int features;
    const char *ssl_version;
    long ssl_version_num;
    const char *libz_version;
    const char *const *protocols;
} frontdesk_curl_version;

#define CURLVERSION_FIRST 0
#define CURL_GLOBAL_DEFAULT 3
#define CURLOPT_WRITEDATA 10001
#define CURLOPT_URL 10002
#define CURLOPT_HTTPHEADER 10023
#define CURLOPT_HEADERDATA 10029
#define CURLOPT_CAINFO 10065
#define CURLOPT_CAPATH 10097
#define CURLOPT_OPENSOCKETDATA 10164
#define CURLOPT_COPYPOSTFIELDS 10165
#define CURLOPT_NOPROXY 10177
#define CURLOPT_WRITEFUNCTION 20011
#define CURLOPT_HEADERFUNCTION 20079
#define CURLOPT_OPENSOCKETFUNCTION 20163
#define CURLOPT_POSTFIELDSIZE 60
#define CURLOPT_NOSIGNAL 99
#define CURLOPT_TIMEOUT_MS 155
#define CURLOPT_PROTOCOLS 181
#define CURLOPT_SUPPRESS_CONNECT_HEADERS 265
#define CURLOPT_QUICK_EXIT 322
#define CURLOPT_VERBOSE 41
#define CURLOPT_NOPROGRESS 43
#define CURLOPT_SSL_VERIFYPEER 64
#define CURLOPT_SSL_VERIFYHOST 81
#define CURLOPT_SERVER_RESPONSE_TIMEOUT 112
#define CURLOPT_USE_SSL 119
#define CURLOPT_XFERINFODATA 10057
#define CURLOPT_DEBUGDATA 10095
#define CURLOPT_USERNAME 10173
#define CURLOPT_PASSWORD 10174
#define CURLOPT_MAIL_FROM 10186
#define CURLOPT_MAIL_RCPT 10187
#define CURLOPT_LOGIN_OPTIONS 10224
#define CURLOPT_MIMEPOST 10269
#define CURLOPT_DEBUGFUNCTION 20094
#define CURLOPT_XFERINFOFUNCTION 20219
#define CURLUSESSL_TRY 1
#define CURLUSESSL_ALL 3
#define CURLINFO_HEADER_IN 1
#define CURLINFO_HEADER_OUT 2
#define CURLPROTO_SMTP 0x10000
#define CURLPROTO_SMTPS 0x20000
#define CURLPROTO_HTTP 1
#define CURLPROTO_HTTPS 2
#define CURLMOPT_MAXCONNECTS 6
#define CURLINFO_RESPONSE_CODE 0x200002
#define CURLINFO_HTTP_CONNECTCODE 0x200016
#define CURLE_OK 0
#define CURLE_UNSUPPORTED_PROTOCOL 1
#define CURLE_COULDNT_RESOLVE_PROXY 5
#define CURLE_COULDNT_RESOLVE_HOST 6
#define CURLE_COULDNT_CONNECT 7
#define CURLE_WEIRD_SERVER_REPLY 8
#define CURLE_PARTIAL_FILE 18
#define CURLE_OPERATION_TIMEDOUT 28
#define CURLE_SSL_CONNECT_ERROR 35
#define CURLE_ABORTED_BY_CALLBACK 42
#define CURLE_GOT_NOTHING 52
#define CURLE_SEND_ERROR 55
#define CURLE_RECV_ERROR 56
#define CURLE_PEER_FAILED_VERIFICATION 60
#define CURLE_USE_SSL_FAILED 64
#define CURLE_LOGIN_DENIED 67

CURLcode curl_global_init(long flags);
curl_version_info_data *curl_version_info(CURLversion age);
time_t curl_getdate(const char *text, const time_t *unused);
struct curl_slist *curl_slist_append(struct curl_slist *list, const char *text);
void curl_slist_free_all(struct curl_slist *list);

CURL *curl_easy_init(void);
CURLcode curl_easy_perform(CURL *transfer);
void curl_easy_cleanup(CURL *transfer);
const char *curl_easy_strerror(CURLcode code);
CURLcode(curl_easy_setopt)(CURL *transfer, CURLoption option, ...);
CURLcode(curl_easy_getinfo)(CURL *transfer, CURLINFO info, ...);

curl_mime *curl_mime_init(CURL *transfer);
void curl_mime_free(curl_mime *mime);
curl_mimepart *curl_mime_addpart(curl_mime *mime);
CURLcode curl_mime_data(curl_mimepart *part, const char *bytes, size_t count);
CURLcode curl_mime_type(curl_mimepart *part, const char *type);
CURLcode curl_mime_filename(curl_mimepart *part, const char *filename);
CURLcode curl_mime_encoder(curl_mimepart *part, const char *encoding);

CURLM *curl_multi_init(void);
CURLMcode curl_multi_cleanup(CURLM *multi);
CURLMcode(curl_multi_setopt)(CURLM *multi, CURLMoption option, ...);
CURLMcode curl_multi_add_handle(CURLM *multi, CURL *transfer);
CURLMcode curl_multi_remove_handle(CURLM *multi, CURL *transfer);
CURLMcode curl_multi_perform(CURLM *multi, int *running);
CURLMcode curl_multi_poll(CURLM *multi, struct curl_waitfd *extra, unsigned count, int milliseconds, int *ready);
CURLMcode curl_multi_wakeup(CURLM *multi);
CURLMsg *curl_multi_info_read(CURLM *multi, int *left);

static inline _Bool frontdesk_has_protocol(const char *name) {
    const frontdesk_curl_version *version = (const frontdesk_curl_version *)curl_version_info(CURLVERSION_FIRST);
    for (const char *const *protocol = version->protocols; *protocol; protocol++) {
        if (strcmp(*protocol, name) == 0) return 1;
    }
    return 0;
}

// Swift cannot call variadic functions.
static inline void frontdesk_set_number(CURL *transfer, int option, long value) {
    (curl_easy_setopt)(transfer, (CURLoption)option, value);
}
static inline void frontdesk_set_pointer(CURL *transfer, int option, const void *value) {
    (curl_easy_setopt)(transfer, (CURLoption)option, value);
}
static inline void frontdesk_set_callback(CURL *transfer, int option,
                                          size_t (*value)(char *, size_t, size_t, void *)) {
    (curl_easy_setopt)(transfer, (CURLoption)option, value);
}
static inline long frontdesk_get_number(CURL *transfer, int info) {
    long code = 0;
    (curl_easy_getinfo)(transfer, (CURLINFO)info, &code);
    return code;
}
static inline int frontdesk_open_socket(void *port, int purpose, frontdesk_curl_address *address) {
    // The port lies at the same offset in both families.
    *(int *)port = ntohs(((struct sockaddr_in *)&address->addr)->sin_port);
    return socket(address->family, address->socktype, address->protocol);
}
// Has libcurl note each port that it dials.
static inline void frontdesk_note_port(CURL *transfer, int *port) {
    (curl_easy_setopt)(transfer, (CURLoption)CURLOPT_OPENSOCKETDATA, port);
    (curl_easy_setopt)(transfer, (CURLoption)CURLOPT_OPENSOCKETFUNCTION, frontdesk_open_socket);
}
// Has libcurl show each line that passes, and ask at least once a second whether to give up.
static inline void frontdesk_watch(CURL *transfer, void *context,
                                   int (*show)(CURL *, curl_infotype, char *, size_t, void *),
                                   int (*ask)(void *, curl_off_t, curl_off_t, curl_off_t, curl_off_t)) {
    frontdesk_set_pointer(transfer, CURLOPT_DEBUGDATA, context);
    (curl_easy_setopt)(transfer, (CURLoption)CURLOPT_DEBUGFUNCTION, show);
    frontdesk_set_number(transfer, CURLOPT_VERBOSE, 1);
    frontdesk_set_pointer(transfer, CURLOPT_XFERINFODATA, context);
    (curl_easy_setopt)(transfer, (CURLoption)CURLOPT_XFERINFOFUNCTION, ask);
    frontdesk_set_number(transfer, CURLOPT_NOPROGRESS, 0);
}
static inline void frontdesk_keep_connections(CURLM *multi, long count) {
    (curl_multi_setopt)(multi, (CURLMoption)CURLMOPT_MAXCONNECTS, count);
}
static inline const frontdesk_curl_message *frontdesk_next_message(CURLM *multi) {
    int left;
    return (const frontdesk_curl_message *)curl_multi_info_read(multi, &left);
}
