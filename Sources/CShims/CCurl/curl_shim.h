// The part of libcurl that Frontdesk calls. Every machine with a Swift toolchain has the library, but not
// always its headers. Tests/Acceptance/tools/shims.sh holds these lines to the real ones.
#pragma once

#include <stddef.h>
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
#define CURLE_GOT_NOTHING 52
#define CURLE_SEND_ERROR 55
#define CURLE_RECV_ERROR 56
#define CURLE_PEER_FAILED_VERIFICATION 60

CURLcode curl_global_init(long flags);
time_t curl_getdate(const char *text, const time_t *unused);
struct curl_slist *curl_slist_append(struct curl_slist *list, const char *text);
void curl_slist_free_all(struct curl_slist *list);

CURL *curl_easy_init(void);
void curl_easy_cleanup(CURL *transfer);
const char *curl_easy_strerror(CURLcode code);
CURLcode(curl_easy_setopt)(CURL *transfer, CURLoption option, ...);
CURLcode(curl_easy_getinfo)(CURL *transfer, CURLINFO info, ...);

CURLM *curl_multi_init(void);
CURLMcode curl_multi_cleanup(CURLM *multi);
CURLMcode(curl_multi_setopt)(CURLM *multi, CURLMoption option, ...);
CURLMcode curl_multi_add_handle(CURLM *multi, CURL *transfer);
CURLMcode curl_multi_remove_handle(CURLM *multi, CURL *transfer);
CURLMcode curl_multi_perform(CURLM *multi, int *running);
CURLMcode curl_multi_poll(CURLM *multi, struct curl_waitfd *extra, unsigned count, int milliseconds, int *ready);
CURLMcode curl_multi_wakeup(CURLM *multi);
CURLMsg *curl_multi_info_read(CURLM *multi, int *left);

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
static inline void frontdesk_keep_connections(CURLM *multi, long count) {
    (curl_multi_setopt)(multi, (CURLMoption)CURLMOPT_MAXCONNECTS, count);
}
static inline const frontdesk_curl_message *frontdesk_next_message(CURLM *multi) {
    int left;
    return (const frontdesk_curl_message *)curl_multi_info_read(multi, &left);
}
