#pragma once

#include <QDir>

#include <malloc.h>

// What this process holds, on Linux.
namespace outbox::testing {

inline qint64 heapBytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<qint64>(heap.uordblks) + static_cast<qint64>(heap.hblkhd);
}

inline qint64 openFiles() {
    return QDir(QStringLiteral("/proc/self/fd")).entryList(QDir::AllEntries | QDir::System).size();
}

} // namespace outbox::testing
