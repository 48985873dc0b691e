#pragma once

#include <QtGlobal>

#include <functional>

namespace outbox {

// Told now and then how far some work has got, from any thread. It returns false to cancel the work.
using Progress = std::function<bool(qint64 done, qint64 total)>;

inline bool goOn(qint64, qint64) {
    return true;
}

} // namespace outbox
