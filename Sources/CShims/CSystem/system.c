#define _GNU_SOURCE
#include "system.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

int frontdesk_core_count(void) {
#ifdef __linux__
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

int frontdesk_accept(int listener) {
#ifdef __linux__
    return accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
#else
    int client = accept(listener, NULL, NULL);
    if (client >= 0) {
        fcntl(client, F_SETFL, O_NONBLOCK);
        fcntl(client, F_SETFD, FD_CLOEXEC);
    }
    return client;
#endif
}

long frontdesk_raise_descriptor_limit(void) {
    const rlim_t enough = 1 << 20;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return 256;
    struct rlimit raised = {limit.rlim_max < enough ? limit.rlim_max : enough, limit.rlim_max};
    if (limit.rlim_cur < raised.rlim_cur && setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
    return (long)(limit.rlim_cur < enough ? limit.rlim_cur : enough);
}

// Left alone, glibc gives each thread an arena, raises these thresholds to the largest block ever freed, and each
// arena then keeps the most that it has held.
void frontdesk_keep_allocator_lean(void) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, frontdesk_core_count() + 1);
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
#endif
}

char **frontdesk_environment(void) {
    extern char **environ;
    return environ;
}

// Swift's own CommandLine searches the stack for them, and finds none once a preloaded library has changed
// the environment. glibc and macOS both hand them to a constructor.
static char **arguments;

__attribute__((constructor)) static void keep_arguments(int count, char **values) { arguments = values; }

char **frontdesk_arguments(void) { return arguments; }
