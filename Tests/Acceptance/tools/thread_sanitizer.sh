#!/usr/bin/env bash
# Runs the tests that use threads under Thread Sanitizer, and fails on any report.
#
# On Swift 6.3.1 the sanitizer cannot see the lock inside Synchronization.Mutex, and takes whatever one guards for
# a race. So this works on a copy in which each module has a Mutex of its own, made of a pthread mutex. Nothing is
# suppressed, and a report that remains is real.
set -euo pipefail
cd "$(dirname "$0")/../../.."
copy=$PWD/.build/thread-sanitizer
mkdir -p "$copy"
rm -rf "$copy/Sources" "$copy/Tests" "$copy"/report.*
cp -a Package.swift openapi.yaml Sources Tests "$copy"
cd "$copy"

grep -rl 'Mutex' Sources Tests/TestSupport --include '*.swift' | cut -d/ -f1,2 | sort -u | while read -r module; do
    cat >"$module/VisibleMutex.swift" <<'SWIFT'
import Glibc

final class Mutex<Value>: @unchecked Sendable {
    private let lock = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
    private var value: Value

    init(_ value: Value) {
        self.value = value
        pthread_mutex_init(lock, nil)
    }

    func withLock<Result, Failure>(_ body: (inout Value) throws(Failure) -> Result) throws(Failure) -> Result {
        pthread_mutex_lock(lock)
        defer { pthread_mutex_unlock(lock) }
        return try body(&value)
    }
}
SWIFT
done

# Each test is many times slower here, so side by side they would run into their time limits.
status=0
TSAN_OPTIONS="log_path=$copy/report" swift test --sanitize=thread --no-parallel \
    --filter 'IntegrationTests|SandboxTests|HTTPTests.ServerTests|StorageTests' || status=$?
if compgen -G 'report.*' >/dev/null; then
    cat report.* | swift demangle --simplified
    exit 1
fi
exit "$status"
