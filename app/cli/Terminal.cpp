#include "app/cli/Terminal.h"

#include <QDeadlineTimer>
#include <QTextStream>

#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <termios.h>
#include <unistd.h>
#endif

namespace outbox {
namespace {

void print(std::ostream& stream, QString text) {
    for (QChar& c : text)
        c = c != u'\n' && c.category() == QChar::Other_Control ? u' ' : c;
    stream << text.toStdString() << std::flush;
}

void setEcho(bool isOn) {
#ifdef Q_OS_WIN
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode))
        SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), isOn ? mode | ENABLE_ECHO_INPUT : mode & ~ENABLE_ECHO_INPUT);
#else
    termios mode{};
    if (tcgetattr(STDIN_FILENO, &mode) == 0) {
        mode.c_lflag = isOn ? mode.c_lflag | ECHO : mode.c_lflag & ~tcflag_t{ECHO};
        tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    }
#endif
}

} // namespace

void printResult(const QString& line) {
    print(std::cout, line + u'\n');
}

void printNote(const QString& line) {
    print(std::cerr, line + u'\n');
}

Exit refuse(const Problem& problem) {
    printNote((problem.message() + u'\n' + problem.details()).trimmed());
    return Exit::Failed;
}

Exit refuseUsage(const Problem& problem) {
    printNote(problem.message() + u'\n' + QCoreApplication::translate("Terminal", "See outbox-console --help."));
    return Exit::Usage;
}

void printProgress(const QString& line) {
    static QDeadlineTimer quiet(1000);
    if (quiet.hasExpired()) {
        quiet.setRemainingTime(1000);
        printNote(line);
    }
}

bool hasTerminal() {
    return isatty(0) != 0;
}

std::optional<QString> readLine(const QString& prompt) {
    print(std::cerr, prompt);
    std::string line;
    if (!std::getline(std::cin, line))
        return std::nullopt;
    return QTextStream(QByteArray::fromStdString(line + '\n')).readLine();
}

std::optional<QString> readSecret(const QString& prompt) {
    if (!hasTerminal())
        return readLine();
    setEcho(false);
    const std::optional<QString> secret = readLine(prompt);
    setEcho(true);
    printNote({});
    return secret;
}

} // namespace outbox
