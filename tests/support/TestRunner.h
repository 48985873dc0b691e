#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace outbox::testing {

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> create);

// Points settings, data and the session bus away from the developer's own. Call before making the application.
void isolateFromDesktop();

// `BINARY FooTest [Qt Test options]` runs one class; with no arguments, all of them.
int runTests(QStringList arguments);

} // namespace outbox::testing

#define OUTBOX_TEST(Class)                                                                                             \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        outbox::testing::registerTest(#Class, [] { return std::make_unique<Class>(); });
