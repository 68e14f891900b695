// What Swift's Glibc module leaves out.
#pragma once

#ifdef __linux__
#include <sys/epoll.h>
#endif

/// How many cores this process may run on.
int frontdesk_core_count(void);

/// `accept`, giving a socket that does not block and that child processes do not inherit.
int frontdesk_accept(int listener);

/// Raises the limit on open descriptors as far as allowed, and returns it.
long frontdesk_raise_descriptor_limit(void);

/// Has the allocator keep few pools, and give large blocks back to the system as soon as they are freed.
void frontdesk_keep_allocator_lean(void);

/// The program's name and its arguments, up to a null pointer.
char **frontdesk_arguments(void);

/// The variables of this process, each as `NAME=value`, up to a null pointer.
char **frontdesk_environment(void);
