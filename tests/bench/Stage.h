#pragma once

#include "app/demo/DemoServer.h"
#include "tests/bench/Bench.h"
#include "tests/support/Office.h"
#include "ui/shell/MainWindow.h"

namespace outbox::bench {

// The real window on stored rows, against a live server that has the same ones.
class Stage {
public:
    explicit Stage(const std::function<void(demo::Ledger&)>& addRows);

    // Closes any window, then gives the time from a new one's creation to its first rows.
    double start();
    MainWindow& window() { return *m_window; }
    void close() { m_window.reset(); }
    bool isLoaded();
    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    demo::DemoServer m_server;
    SystemClock m_clock;
    testing::MemorySecrets m_secrets;
    QTemporaryDir m_folder;
    Desktop m_desktop;
    std::optional<MainWindow> m_window;
};

struct Timing {
    double took = 0;
    double longestStall = 0; // Between two turns of the GUI thread's event loop.
};

Timing timingOf(const std::function<void()>& input, const std::function<bool()>& isDone);

} // namespace outbox::bench
