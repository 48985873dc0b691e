#pragma once

#include "app/demo/EventKinds.h"
#include "app/demo/Ledger.h"
#include "models/async/Clock.h"

#include <QObject>

#include <map>

namespace outbox::demo {

struct Outage {
    Handler handler;
    TimeRange period;
};

// Claims due events, oldest first, and runs their handlers with the backend's backoff.
class Worker : public QObject {
public:
    static constexpr size_t batch = 20;
    static constexpr Duration cycle = 5s;

    Worker(Clock& clock, Ledger& ledger, Generation generation, double speed);

    std::vector<Outage> outages;
    // By "result:event type", since this process started.
    std::map<QString, int> processed;

    void start();
    void setStalled(bool stalled) { m_stalled = stalled; }
    void enqueue(Event& event) { m_queue.emplace(std::pair(event.createdAt, event.id), &event); }
    // Runs the attempts that an event would have had by then, and queues it if it is still active.
    void replay(Event& event, Instant until);

private:
    void claim();
    void attempt(Event& event, Instant now, double speed);
    QString handle(Event& event, Instant now); // The error, or null.
    QString sendMail(const Event& event, Instant now);
    QString sendPush(const Event& event, Instant now);
    void record(const Event& event, int device, Instant now, const Delivery& result);
    bool isDown(Handler handler, Instant now) const;

    Clock& m_clock;
    Ledger& m_ledger;
    Generation m_generation;
    double m_speed;
    std::map<std::pair<Instant, QString>, Event*> m_queue;
    bool m_stalled = false;
    Instant m_nextPurge;
};

} // namespace outbox::demo
