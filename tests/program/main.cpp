#include "tests/support/TestRunner.h"

#include <QApplication>

int main(int argc, char** argv) {
    outbox::testing::isolateFromDesktop();
    const QApplication application(argc, argv);
    return outbox::testing::runTests(QCoreApplication::arguments());
}
