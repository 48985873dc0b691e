#include "app/cli/Commands.h"

#include "app/cli/ServerAccess.h"
#include "models/store/FailureHistory.h"
#include "models/workspace/ServerCheck.h"

namespace outbox {
namespace {

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

Task<Exit> runAgainstServer(Arguments arguments, ServerAccess* access) {
    const auto command = arguments.action == Action::Check    ? checkServer
                         : arguments.action == Action::Export ? exportRows
                         : arguments.action == Action::Retry  ? retryEvents
                                                              : writeReport;
    const Exit exit = co_await command(arguments, access);
    co_await access->workspace().history().settle();
    co_return exit;
}

} // namespace

Exit runCommand(const Arguments& arguments) {
    if (arguments.action == Action::Help || arguments.action == Action::Version) {
        printResult(arguments.action == Action::Help ? Arguments::usage() : u"outbox-console " OUTBOX_VERSION ""_s);
        return Exit::Done;
    }
    if (arguments.action == Action::DemoServer)
        return serveDemo(arguments);
    ServerAccess access;
    if (const Result<> chosen = arguments.zone().and_then([&](const Zone&) { return access.choose(arguments); });
        !chosen)
        return refuseUsage(chosen.error());
    whenDone(runAgainstServer(arguments, &access), QCoreApplication::instance(), [](Exit exit) {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(), [exit] { QCoreApplication::exit(static_cast<int>(exit)); },
            Qt::QueuedConnection);
    });
    return static_cast<Exit>(QCoreApplication::exec());
}

Exit serveDemo(const Arguments& arguments) {
    std::optional<Problem> fault;
    const auto number = [&](const char* name, double usual, double least, double most) {
        bool isNumber = true;
        const double value = arguments.has(name) ? arguments.value(name).remove(u',').toDouble(&isNumber) : usual;
        if (isNumber && value >= least && value <= most)
            return value;
        fault = Problem{.detail = Commands::tr("--%1 takes a number from %L2 to %L3.")
                                      .arg(QLatin1StringView(name))
                                      .arg(least)
                                      .arg(static_cast<qint64>(most))};
        return usual;
    };
    const QString generation = arguments.value("generation");
    const demo::Options options{static_cast<int>(number("events", demo::Options().events, 0, 5e6)),
                                static_cast<quint64>(number("seed", 1, 0, 1e15)), number("speed", 1, 0.01, 1000),
                                generation == "old"_L1 ? demo::Generation::Old : demo::Generation::New};
    const auto port = static_cast<quint16>(number("port", 0, 0, 65'535));
    if (arguments.has("generation") && generation != "old"_L1 && generation != "new"_L1)
        fault = Problem{.detail = Commands::tr("--generation takes old or new.")};
    if (fault)
        return refuseUsage(*fault);
    const demo::DemoServer server(options, port);
    if (!server.profile())
        return refuse(server.profile().error());
    server.waitUntilServing();
    printResult(server.profile()->server.toString());
    printNote(
        Commands::tr(
            "Accounts: admin and oncall (SUPER_ADMIN), analyst (ANALYST), support (SUPPORT_OPERATOR). Password: %1")
            .arg(demo::password));
    return static_cast<Exit>(QCoreApplication::exec());
}

Task<Exit> checkServer(Arguments, ServerAccess* access) {
    Connection* connection = &access->connectionWithoutFiles();
    std::vector<Finding> findings = co_await ServerCheck::run(connection, std::nullopt);
    const std::optional<QString> password = findings.back().needsPassword ? access->password() : std::nullopt;
    if (password)
        findings = co_await ServerCheck::run(connection, password);
    for (const Finding& finding : findings)
        printResult(finding.line());
    co_return std::ranges::count(findings, Tone::Bad, &Finding::tone) == 0 ? Exit::Done : Exit::Failed;
}

} // namespace outbox
