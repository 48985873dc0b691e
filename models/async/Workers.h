#pragma once

#include <QThreadPool>

#include <functional>
#include <memory>

namespace outbox {

// Never Qt's global pool: Qt 6.4 paints with that one and waits for it, so a busy pool would freeze the window.
QThreadPool* workerPool();

// Shares the indexes between the caller and any idle cores. It cannot deadlock on a worker, as QtConcurrent can.
void forEachInParallel(size_t count, const std::function<void(size_t)>& work);

// Freeing a million of anything takes long enough to be felt, so whoever lets go last leaves that to a worker.
template <typename T>
std::shared_ptr<const T> shareLarge(T value) {
    return {new T(std::move(value)), [](const T* unused) { workerPool()->start([unused] { delete unused; }); }};
}

} // namespace outbox
