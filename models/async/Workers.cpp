#include "models/async/Workers.h"

#include <QCoreApplication>
#include <QSemaphore>

#include <atomic>

namespace outbox {

QThreadPool* workerPool() {
    static QThreadPool* const pool = [] {
        static QThreadPool made;
        made.setMaxThreadCount(QThread::idealThreadCount() + 4); // Short jobs must not queue behind long ones.
        qAddPostRoutine([] { made.waitForDone(); });             // Jobs use the application's translators.
        return &made;
    }();
    return pool;
}

void forEachInParallel(size_t count, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next = 0;
    const auto drain = [&] {
        for (size_t index = next++; index < count; index = next++)
            work(index);
    };
    const auto finished = std::make_shared<QSemaphore>();
    const auto help = [&drain, finished] {
        drain();
        finished->release();
    };
    int helpers = 0;
    while (std::cmp_less(helpers + 1, std::min<size_t>(count, QThread::idealThreadCount())) &&
           workerPool()->tryStart(help))
        ++helpers;
    drain();
    finished->acquire(helpers);
}

} // namespace outbox
