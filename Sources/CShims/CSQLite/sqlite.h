// The part of SQLite that Frontdesk calls. Every machine with a Swift toolchain has the library, but not
// always its header. Tests/Acceptance/tools/shims.sh holds these lines to the real one.
#pragma once

typedef struct sqlite3 sqlite3;
typedef struct sqlite3_stmt sqlite3_stmt;
typedef struct sqlite3_value sqlite3_value;

// Version 3 of SQLite's sqlite3_io_methods, followed by a member of our own.
typedef struct {
    int version;
    void *before[2];
    int (*write)(void *file, const void *bytes, int count, long long offset);
    void *after[15];
    int (*original_write)(void *file, const void *bytes, int count, long long offset);
} frontdesk_file_methods;

#define SQLITE_OK 0
#define SQLITE_ERROR 1
#define SQLITE_CONSTRAINT 19
#define SQLITE_INTERRUPT 9
#define SQLITE_IOERR 10
#define SQLITE_CORRUPT 11
#define SQLITE_FULL 13
#define SQLITE_NOTADB 26
#define SQLITE_ROW 100
#define SQLITE_DONE 101
#define SQLITE_READONLY_ROLLBACK 776
#define SQLITE_NULL 5
#define SQLITE_OPEN_READONLY 0x00000001
#define SQLITE_OPEN_READWRITE 0x00000002
#define SQLITE_OPEN_NOMUTEX 0x00008000
#define SQLITE_CHECKPOINT_PASSIVE 0
#define SQLITE_CHECKPOINT_RESTART 2
#define SQLITE_CHECKPOINT_TRUNCATE 3
#define SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE 1006
#define SQLITE_CONFIG_MEMSTATUS 9
#define SQLITE_FCNTL_FILE_POINTER 7

int sqlite3_config(int option, ...);
int sqlite3_db_config(sqlite3 *database, int option, ...);
int sqlite3_open_v2(const char *path, sqlite3 **database, int flags, const char *vfs);
int sqlite3_close_v2(sqlite3 *database);
int sqlite3_exec(sqlite3 *database, const char *sql, int (*row)(void *, int, char **, char **), void *context,
                 char **error);
int sqlite3_busy_timeout(sqlite3 *database, int milliseconds);
int sqlite3_file_control(sqlite3 *database, const char *name, int operation, void *argument);
int sqlite3_db_release_memory(sqlite3 *database);
int sqlite3_get_autocommit(sqlite3 *database);
int sqlite3_extended_errcode(sqlite3 *database);
const char *sqlite3_errmsg(sqlite3 *database);
void sqlite3_progress_handler(sqlite3 *database, int steps, int (*handler)(void *), void *context);
void *sqlite3_wal_hook(sqlite3 *database, int (*hook)(void *, sqlite3 *, const char *, int), void *context);
int sqlite3_wal_checkpoint_v2(sqlite3 *database, const char *name, int mode, int *frames, int *copied);

int sqlite3_prepare_v2(sqlite3 *database, const char *sql, int count, sqlite3_stmt **statement, const char **rest);
int sqlite3_step(sqlite3_stmt *statement);
int sqlite3_reset(sqlite3_stmt *statement);
int sqlite3_finalize(sqlite3_stmt *statement);

int sqlite3_bind_null(sqlite3_stmt *statement, int index);
int sqlite3_bind_int64(sqlite3_stmt *statement, int index, long long value);
int sqlite3_bind_double(sqlite3_stmt *statement, int index, double value);
int sqlite3_bind_text(sqlite3_stmt *statement, int index, const char *text, int count, void (*release)(void *));
int sqlite3_bind_blob(sqlite3_stmt *statement, int index, const void *bytes, int count, void (*release)(void *));

int sqlite3_column_count(sqlite3_stmt *statement);
const char *sqlite3_column_name(sqlite3_stmt *statement, int column);
sqlite3_value *sqlite3_column_value(sqlite3_stmt *statement, int column);
int sqlite3_value_type(sqlite3_value *value);
int sqlite3_value_bytes(sqlite3_value *value);
long long sqlite3_value_int64(sqlite3_value *value);
double sqlite3_value_double(sqlite3_value *value);
const unsigned char *sqlite3_value_text(sqlite3_value *value);
const void *sqlite3_value_blob(sqlite3_value *value);

// Swift can call neither a variadic function nor the cast that is SQLITE_TRANSIENT.
static inline int frontdesk_bind_text(sqlite3_stmt *statement, int index, const char *text, int count) {
    return sqlite3_bind_text(statement, index, text, count, (void (*)(void *))-1);
}
static inline int frontdesk_bind_blob(sqlite3_stmt *statement, int index, const void *bytes, int count) {
    return sqlite3_bind_blob(statement, index, bytes, count, (void (*)(void *))-1);
}
static inline int frontdesk_stop_memory_statistics(void) { return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); }
static inline void frontdesk_skip_checkpoint_on_close(sqlite3 *database) {
    sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, (int *)0);
}
