#include "ui/lists/Absence.h"

#include "models/sync/Sync.h"
#include "models/workspace/Workspace.h"

namespace outbox {

std::optional<Absence> absenceOf(Workspace& workspace, List list) {
    const ListState state = workspace.sync().state(list);
    if (state.access == Access::Denied) {
        const QString permission = AdminApi::permissionFor(list);
        return Absence{
            u"lock"_s,
            permission.isEmpty() ? Absence::tr("This account is not an admin")
                                 : Absence::tr("This needs the %1 permission").arg(permission),
            permission.isEmpty()
                ? QString()
                : Absence::tr(
                      "Ask a SUPER_ADMIN for it. Deliveries, user lookup and the server's meters work without it.")};
    }
    if (state.isComplete)
        return std::nullopt;
    if (!workspace.session().canCall())
        return Absence{u"lock"_s, Absence::tr("Sign in to load the rows")};
    if (state.problem)
        return Absence{u"failures"_s, Absence::tr("The rows could not be loaded"), state.problem->message()};
    return Absence{u"active"_s,
                   workspace.sync().isPaused() ? Absence::tr("Loading is paused") : Absence::tr("Loading…")};
}

} // namespace outbox
