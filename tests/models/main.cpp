#include "tests/support/TestRunner.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    outbox::testing::isolateFromDesktop();
    const QCoreApplication application(argc, argv);
    return outbox::testing::runTests(QCoreApplication::arguments());
}
